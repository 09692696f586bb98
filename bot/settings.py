"""Settings, from the environment or a `.env` file in the current folder."""

import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import UserError
from bot.reminders.mail_settings import MailServer, read_sender

_PREFIX = "LABELTUTOR_"


def _sqlite_url(file: Path) -> str:
    return str(URL.create("sqlite", database=str(file)))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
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
    guest_days: Annotated[int, Field(ge=1, le=3650)] = 30
    retention_days: Annotated[int, Field(ge=1, le=36500)] | None = None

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

    @field_validator("lessons")
    @classmethod
    def _check_folder(cls, folder: Path | None) -> Path | None:
        if folder and not (folder := _expand(folder)).is_dir():
            raise ValueError(f"{folder} is not a folder")
        return folder


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{_PREFIX}{first['loc'][0]}".upper()
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise UserError(f"Cannot use {name}: {reason}.") from None
    except UnicodeDecodeError:
        raise UserError("Cannot read the file .env: save it as UTF-8 text.") from None
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from None


def _expand(path: Path) -> Path:
    """No shell has expanded a `~` that was written in a `.env` file or inside a URL."""
    return path.expanduser() if path.parts[:1] == ("~",) else path
