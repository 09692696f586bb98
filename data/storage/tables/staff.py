"""How teachers sign in, and where the links that they are given lead."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from data.storage.tables.base import belongs_to, core_table


class TeacherSession(SQLModel, table=True):
    secret_hash: str = Field(primary_key=True)
    teacher_id: int = belongs_to("teacher")
    expires_at: datetime
    chat: str | None = None  # the browser in which they try lessons, signed out with them


class Invitation(SQLModel, table=True):
    """A one-time link that sets a password. With no teacher on either side, it makes the first."""

    secret_hash: str = Field(primary_key=True)
    expires_at: datetime
    name: str = ""
    teacher_id: int | None = belongs_to("teacher", default=None)  # None makes a new account
    invited_by: int | None = belongs_to("teacher", default=None)
    class_id: int | None = belongs_to("schoolclass", default=None)  # which they will teach too


class SentForm(SQLModel, table=True):
    """A form that a teacher has sent, and what it was answered with."""

    id: int = Field(default=None, primary_key=True)
    digest: str = Field(unique=True)
    teacher: int | None  # no reference, since a form can close their account
    at: datetime = Field(index=True)
    answer: str | None = None  # encrypted, with a key that is not stored


class LastSite(SQLModel, table=True):
    """Where the server was last reached, for the links that other commands make."""

    url: str = Field(primary_key=True)
    telegram: str


sessions = core_table(TeacherSession)
invitations = core_table(Invitation)
sent_forms = core_table(SentForm)
last_site = core_table(LastSite)
