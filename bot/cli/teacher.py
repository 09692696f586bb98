"""`labeltutor teacher`."""

from typing import Annotated

import typer

from bot.cli.talking import AsJson, print_rows

app = typer.Typer(help="Invite teachers, and reset their passwords.", no_args_is_help=True)


@app.command()
def invite(
    name: Annotated[str, typer.Argument(metavar="NAME", help="They will sign in with it.")],
    as_json: AsJson = False,
) -> None:
    """Print a one-time link with which a teacher sets a password, or resets theirs."""
    from datetime import UTC, datetime

    from bot.addresses import invitation_link, known_site
    from bot.cli.opening import open_database
    from bot.settings import load_settings
    from data.school.invitations import LIFETIME, invite_or_reset

    settings, now = load_settings(), datetime.now(UTC)
    with open_database(settings) as database, database.writing() as connection:
        account, secret = invite_or_reset(connection, name, now)
        link = invitation_link(known_site(connection, settings), secret)
    is_reset = account.password_hash is not None
    if as_json:
        row = {"name": account.name, "link": link, "reset": is_reset, "expires_at": now + LIFETIME}
        print_rows([row], as_json)
    else:
        purpose = "resets the password of" if is_reset else "makes an account for"
        print(f"This link {purpose} {account.name}. It works once, within {LIFETIME.days} days.")
        print(link)
