"""Having Telegram bring updates to us. It brings each again until it is answered with a 2xx."""

import hmac
from dataclasses import dataclass, field

from bot.system.addresses import WEBHOOK_PATH, is_loopback, public_url
from bot.system.errors import UserError
from bot.system.settings import Settings


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str
    secret: str = field(repr=False)

    @classmethod
    def of(cls, settings: Settings, token: str) -> "Webhook":
        site = public_url(settings)
        is_local = site and is_loopback(site) and is_loopback(str(settings.telegram_api))
        if not (site.startswith("https://") or is_local):
            raise UserError(
                "Cannot use LABELTUTOR_TELEGRAM_WEBHOOK: set LABELTUTOR_PUBLIC_URL to the https"
                " address at which Telegram can reach this server."
            )
        # Made from the token, so every process of this bot has the same one and none stores it.
        return cls(site + WEBHOOK_PATH, hmac.new(token.encode(), b"webhook", "sha256").hexdigest())

    def admits(self, secret: str) -> bool:
        return hmac.compare_digest(secret.encode(), self.secret.encode())
