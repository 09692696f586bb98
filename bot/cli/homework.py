"""labeltutor assign and reminders."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.classes import ClassName
from bot.cli.prompts import AsJson, Yes, confirm, print_rows

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from bot.system.settings import Settings
    from data.school.homework.recipients import StudentToRemind
    from data.school.homework.schedule import PlannedReminder

reminders = typer.Typer(no_args_is_help=True, help="See or send a class's reminders.")

_WHEN = "In the class's time zone: '2027-03-05 08:00', 'friday' or '5 March 4pm'."


def assign(
    class_name: ClassName,
    lesson: Annotated[str, typer.Argument(metavar="LESSON", help="The lesson's id or title.")],
    due: Annotated[str, typer.Option(metavar="WHEN", help=_WHEN)],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Set a lesson as homework, or change its deadline."""
    from bot.channels.reminders.sender import available_channels
    from bot.cli.opening import open_tutor
    from bot.system.settings import load_settings
    from data.school.catalogue.on_offer import offered_to_class, require_lesson
    from data.school.classes import find_class
    from data.school.homework import assignments
    from data.school.homework.dates import read_deadline
    from data.school.homework.nudging import not_told_in_time
    from dialogue.language.wording import series
    from dialogue.school.homework import full_words

    settings = load_settings()
    with open_tutor(settings) as tutor:
        with tutor.database.reading() as connection:
            group = find_class(connection, class_name)
            assignments.require_open(group)
            offered = offered_to_class(connection, group.id, tutor.lessons)
            chosen = require_lesson(offered, lesson, group.name)
            earlier = assignments.already_set(connection, group.id, chosen.key)
        due_at = read_deadline(due, group.timezone, tutor.clock())
        words = f"“{chosen.title}” for {group.name}, due {full_words(due_at)} ({group.timezone})"
        if earlier:
            was = full_words(earlier.due_at.astimezone(due_at.tzinfo))
            print(f"This is set already, and due {was}.", file=sys.stderr)
        confirm(f"Set {words}?", yes)
        with tutor.database.writing() as connection:
            now, ways = tutor.clock(), available_channels(settings)
            assignments.set_homework(connection, group.id, chosen, due_at, now)
            untold = not_told_in_time(connection, group.id, chosen.key, ways, now)
    if untold:
        print(f"{series(untold)} will not be told before the deadline.", file=sys.stderr)
    if as_json:
        print_rows([{"class": group.name, "lesson": chosen.id, "due": due_at}], as_json)
    else:
        print(f"Set {words}.")


@reminders.command()
def plan(class_name: ClassName, as_json: AsJson = False) -> None:
    """List each reminder to come, for those who have not finished."""
    from bot.cli.opening import open_tutor
    from bot.system.settings import load_settings
    from data.school.classes import find_class
    from data.school.homework.recipients import class_recipients, plan_for

    settings = load_settings()
    with open_tutor(settings) as tutor, tutor.database.reading() as connection:
        group = find_class(connection, class_name)
        now = tutor.clock()
        coming = plan_for(class_recipients(connection, group.id, now), now)
        rows = _rows(connection, group.id, coming, settings)
    print_rows(rows, as_json, f"No reminders are planned for {group.name}.")


@reminders.command()
def send(class_name: ClassName, yes: Yes = False, as_json: AsJson = False) -> None:
    """Nudge each student who has not finished. The running server delivers it."""
    from bot.cli.opening import open_tutor
    from bot.system.settings import load_settings
    from data.school.classes import find_class
    from data.school.homework.assignments import require_open
    from data.school.homework.nudging import nudge
    from data.school.homework.status import of_class
    from dialogue.language.wording import count

    settings = load_settings()
    with open_tutor(settings) as tutor:
        with tutor.database.reading() as connection:
            require_open(group := find_class(connection, class_name))
            unfinished = {it.student for it in of_class(connection, group.id) if it.is_open}
        if not unfinished:
            print_rows([], as_json, f"Nobody in {group.name} has homework to finish.")
            return
        confirm(f"Nudge {count(len(unfinished), 'student')} in {group.name}?", yes)
        with tutor.database.writing() as connection:
            nudged = nudge(connection, group.id, tutor.clock())
            rows = _rows(connection, group.id, nudged.going, settings)
    why = "were nudged a moment ago" if nudged.is_repeat else "have turned reminders off"
    print_rows(rows, as_json, f"Nothing will be sent, because they {why}.")


def _rows(
    connection: "Connection",
    class_id: int,
    coming: "list[tuple[StudentToRemind, PlannedReminder]]",
    settings: "Settings",
) -> list[dict[str, object]]:
    """Rows with the same student and time are one message."""
    from bot.channels.reminders.sender import available_channels
    from data.school.names import names_in
    from dialogue.lessons.schema.lesson import id_in

    names, ways = names_in(connection, class_id), available_channels(settings)
    return [
        {
            "at": message.at.astimezone(who.situation.rules.zone),
            "student": who.student,
            "name": names[who.student],
            "lesson": id_in(lesson),
            "reason": message.reason,
            "channel": who.way(ways) or "unreachable",
        }
        for who, message in coming
        for lesson in message.titles
    ]
