"""`labeltutor lesson`."""

import json
from typing import Annotated

import typer

app = typer.Typer(help="Work with lessons.", no_args_is_help=True)


@app.command("list")
def list_lessons(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """List the lessons on offer."""
    from bot.catalogue import load_lessons
    from bot.settings import load_settings

    folder = load_settings().lessons
    lessons = load_lessons(folder) if folder else load_lessons()
    width = max(map(len, lessons))
    for lesson in lessons.values():
        if as_json:
            row = lesson.model_dump(include={"id", "title", "summary", "minutes"})
            print(json.dumps(row, ensure_ascii=False))
        else:
            print(f"{lesson.id:{width}}  {lesson.title} ({lesson.minutes} minutes)")
            print(f"{'':{width}}  {lesson.summary}")
