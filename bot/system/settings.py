"""Settings: from the environment, then `.env` in this folder, then the user's `settings.env`."""

import os
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.system.errors import UserError
from bot.system.mail_settings import MailServer, read_sender

_PREFIX = "LABELTUTOR_"
_ENCODING = "utf-8-sig"
_FOR_LIBRARIES = ("FORWARDED_ALLOW_IPS", "SSL_CERT_FILE")  # which look only in the environment


def _sqlite_url(file: Path) -> str:
    return str(URL.create("sqlite", database=str(file)))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,  # a value may be a token, or hold a password
        str_strip_whitespace=True,
    )

    database_url: str = Field(
        default_factory=lambda: _sqlite_url(user_data_path("labeltutor") / "labeltutor.db"),
        repr=False,  # it may hold a password
    )
    telegram_token: SecretStr | None = None
    telegram_api: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_rate: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 30
    telegram_webhook: bool = False
    smtp_url: SecretStr | None = None
    mail_from: Annotated[str | None, Field(validate_default=True)] = None
    public_url: HttpUrl | None = None
    lessons: Path | None = None
    reader_model: Path | None = None
    guests: bool = True
    guest_mb_each: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 2
    guest_mb_total: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 200
    guest_days: Annotated[int, Field(ge=1, le=3650)] = 30
    retention_days: Annotated[int, Field(ge=1, le=36500)] | None = None

    @field_validator("reader_model")
    @classmethod
    def _expand_folder(cls, folder: Path | None) -> Path | None:
        return folder and _expand(folder)

    @field_validator("database_url")
    @classmethod
    def _check_database(cls, value: str) -> str:
        example = "such as sqlite:///labeltutor.db"
        try:
            url = make_url(value)
        except (ArgumentError, ValueError):
            raise ValueError(f"it should be a database URL, {example}") from None
        if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
            if value.count("@") > 1:  # or the end of a password would be shown as the host
                raise ValueError("write each @ in the user's name or password as %40")
            return value
        if url.drivername != "sqlite":
            raise ValueError(f"only SQLite and PostgreSQL are supported, with a URL {example}")
        if url.database == ":memory:":
            raise ValueError(f"a database in memory would lose all work. Name a file, {example}")
        if not url.database or url.host or url.username or url.port or url.query:
            raise ValueError(f"it should name a file and nothing else, {example}")
        return _sqlite_url(_expand(Path(url.database)))

    @field_validator("telegram_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("it should be a token from @BotFather: digits, a colon, then letters")
        return token

    @field_validator("smtp_url")
    @classmethod
    def _check_mail_server(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            MailServer.at(url.get_secret_value())
        return url

    @field_validator("mail_from")
    @classmethod
    def _check_sender(cls, sender: str | None, info: ValidationInfo) -> str | None:
        if info.data.get("smtp_url") or sender:
            read_sender(sender or "")
        return sender

    @field_validator("public_url")
    @classmethod
    def _check_site(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.path != "/" or url.query or url.fragment or url.username or url.password):
            raise ValueError(
                "the tutor needs a host name or port of its own, with nothing after it, "
                "such as https://tutor.school.example"
            )
        return url

    @field_validator("lessons")
    @classmethod
    def _check_folder(cls, folder: Path | None) -> Path | None:
        if folder and not (folder := _expand(folder)).is_dir():
            raise ValueError(f"{folder} is not a folder")
        return folder


def load_settings() -> Settings:
    # The first is found from any folder, so that a command works on the same database as the
    # server. Under sudo the current folder may be shut to us, and then it holds nothing of ours.
    places = user_data_path("labeltutor") / "settings.env", Path(".env")
    files = [file for file in places if os.path.isfile(file)]  # noqa: PTH113
    written = {name: value for file in files for name, value in _read(file).items()}
    _refuse_misspelt(written, likeness=0.5)
    _refuse_misspelt(os.environ, likeness=0.85)  # which other programs also write to
    for name in _FOR_LIBRARIES:
        if value := written.get(name):
            os.environ.setdefault(name, value)
    try:
        return Settings(_env_file=files)
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{_PREFIX}{first['loc'][0]}".upper()
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise UserError(f"Cannot use {name}: {reason}.") from None


def _read(file: Path) -> dict[str, str | None]:
    try:
        with file.open(encoding=_ENCODING) as opened:
            lines = list(parse_stream(opened))
    except UnicodeDecodeError:
        raise UserError(f"Cannot read the file {file}: save it as UTF-8 text.") from None
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None
    for line in lines:
        if line.error and (ours := re.search(rf"{_PREFIX}[A-Z_]+", line.original.string.upper())):
            raise UserError(f"Cannot read {ours[0]} in {file}: write it as NAME=value.")
    return {line.key.upper(): line.value for line in lines if line.key}


def _refuse_misspelt(names: Iterable[str], likeness: float) -> None:
    """The default would take its place unnoticed. A name like none of ours is another program's."""
    known = [name.upper() for name in Settings.model_fields]
    for name in map(str.upper, names):
        short = name.removeprefix(_PREFIX)
        is_unknown = short != name and short not in known
        if is_unknown and (like := get_close_matches(short, known, n=1, cutoff=likeness)):
            raise UserError(f"There is no setting {name}. Did you mean {_PREFIX}{like[0]}?")


def _expand(path: Path) -> Path:
    """No shell has expanded a `~` that was written in a `.env` file or inside a URL."""
    return path.expanduser() if path.parts[:1] == ("~",) else path
