"""Settings, from the environment or a `.env` file in the current folder."""

from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LABELTUTOR_", env_file=".env", env_ignore_empty=True, extra="ignore"
    )

    database_url: str = f"sqlite:///{user_data_path('labeltutor') / 'labeltutor.db'}"
    telegram_token: SecretStr | None = None
    telegram_api: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_rate: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 30
    public_url: HttpUrl | None = None
