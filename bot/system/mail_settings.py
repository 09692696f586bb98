"""The operator's settings for email. No error repeats them, since one holds a password."""

import re
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.utils import parseaddr
from typing import Literal, Self
from urllib.parse import unquote, urlsplit

from bot.system.hosts import is_this_computer

_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}


@dataclass(frozen=True, slots=True)
class MailServer:
    host: str
    port: int
    security: Literal["tls", "starttls", "none"]
    user: str | None
    password: str | None = field(repr=False)

    @classmethod
    def at(cls, url: str) -> Self:
        advice = (
            "it should look like smtp://user:password@mail.school.example:587, with any / ? or # "
            "in the password written as %2F, %3F or %23"
        )
        try:
            parts = urlsplit(url)
            port = parts.port or _PORTS[parts.scheme]
        except (ValueError, KeyError):
            raise ValueError(advice) from None
        host, has_more = parts.hostname, parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme not in _PORTS or not host or has_more:
            raise ValueError(advice)
        user, password = (part and unquote(part) for part in (parts.username, parts.password))
        if parts.scheme == "smtps":
            return cls(host, port, "tls", user, password)
        if is_this_computer(host):
            return cls(host, port, "none", user, password)
        if parts.scheme == "smtp":
            return cls(host, port, "starttls", user, password)
        if user:
            raise ValueError("smtp+plain would send the password unencrypted. Use smtp or smtps")
        return cls(host, port, "none", None, None)


def read_sender(typed: str) -> Address:
    name, address = parseaddr(typed)
    if not typed.isprintable() or not re.fullmatch(r"[\w+'.-]+@[\w.-]+", address, re.ASCII):
        raise ValueError("email needs an address to come from, such as tutor@school.example")
    return Address(name or "labeltutor", *address.split("@"))
