"""What the tutor does with students' questions: python -m benchmarks.questions [FILE.csv]

Each row (lesson, step, text, wants) is typed in a chat that has just come to that step. `--show`
prints what a student sees on the way, and the steps' ids. `--out` gets each reply, and the reply to
each offered reading, for a judge. A row whose `wants` lists bank ids, or `none`, is graded here.
`--language` is the one that the student has chosen.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import report
from benchmarks.places import arrivals, tour, tours
from bot.encoders import language_model
from bot.system.lesson_files import load_lessons
from dialogue.language.bank.dictionary import dictionary
from dialogue.language.bank.matching import built_in_bank
from dialogue.language.language import languages
from dialogue.language.meaning import Meanings, no_meanings
from dialogue.language.sentences import speaking
from dialogue.lessons.translation import translated
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.replies import Reply, Text
from dialogue.turn.unsure import reading_action

DEVELOPMENT = Path(__file__).parent / "asked" / "development.csv"
Row = Mapping[str, str]


class Outcome(NamedTuple):
    taken_as: str
    reply: str
    readings: dict[str, str]  # the reply that each offered reading leads to, by its label
    grade: str  # empty if it needs a judge


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def play(rows: Iterable[Row], meanings: Meanings) -> Iterator[Outcome]:
    chat_at = arrivals(load_lessons(), meanings)
    for row in rows:
        before = chat_at(row["lesson"], row["step"])
        chat = before.copy()
        taken_as = chat.send(Text(row["text"])).taken_as
        offered = (offer for offer in chat.chat_state.offers if offer.action.startswith("/meant "))
        readings = {offer.label: _shown(chat.copy().tap(offer.label)) for offer in offered}
        outcome = Outcome(taken_as, _shown(chat.reply), readings, grade="")
        yield outcome._replace(grade=_grade(row, before, outcome))


def _shown(reply: Reply) -> str:
    return f"[picture: {reply.picture.alt}]\n{reply.text}" if reply.picture else reply.text


def _grade(row: Row, before: InMemoryChat, outcome: Outcome) -> str:
    """Compare the replies with those that the wanted entries give at the same step."""
    wants = row["wants"].split()
    if not wants or not {*wants} <= {*built_in_bank().entries, "none"}:
        return ""
    entries = (built_in_bank().entries[id] for id in wants if id != "none")
    right = {_shown(before.copy().type(reading_action(entry, row["text"]))) for entry in entries}
    glossary = (
        word.means for lesson in before.lessons.values() for word in translated(lesson).words
    )
    meanings = (*glossary, *dictionary().meanings.values())
    defined = outcome.reply.partition("\n")[0].partition(": ")[2].rstrip(".")
    if outcome.reply in right or (defined and any(means.startswith(defined) for means in meanings)):
        return "answered at once"
    if outcome.taken_as not in ("unanswered", "unread"):
        return "taken for an answer" if outcome.taken_as == "answer" else "beside the point"
    if right & {*outcome.readings.values()}:
        return "one tap away"
    return "rightly left" if "none" in wants else "missed"


def write_outcomes(path: Path, rows: list[Row], outcomes: list[Outcome]) -> None:
    offered = [f"{name}_{place}" for place in (1, 2, 3, 4) for name in ("reading", "reply")]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*rows[0], "grade", "taken_as", "reply", *offered])
        for row, (taken_as, reply, readings, grade) in zip(rows, outcomes, strict=True):
            cells = [cell for reading in readings.items() for cell in reading]
            blanks = [""] * (len(offered) - len(cells))
            writer.writerow([*row.values(), grade, taken_as, reply, *cells, *blanks])


def show(names: list[str], meanings: Meanings) -> None:
    """Print each conversation, with a heading wherever a question can be asked."""
    lessons = load_lessons()
    for name in names or tours(lessons):
        seen = set()
        for step, sent, chat in tour(lessons, name, meanings):
            print(f"\n> {sent}")
            if step not in seen:
                print(f"=== {name},{step}")
                seen.add(step)
            print(_shown(chat.reply))
            print(*(f"[{button.label}]" for button in chat.reply.buttons))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--out", type=Path, help="for a FILE, FILE-replies.csv in this folder")
    parser.add_argument("--no-model", action="store_true", help="match by words alone")
    parser.add_argument("--show", nargs="*", metavar="LESSON", help="print these, or all, and stop")
    arguments = parser.parse_args()
    with speaking(languages()[arguments.language]):
        run(arguments)


def development(code: str) -> Path:
    return DEVELOPMENT if code == "en" else DEVELOPMENT.with_stem(f"development-{code}")


def run(arguments: argparse.Namespace) -> None:
    meanings = no_meanings if arguments.no_model else language_model.load().meanings
    if arguments.show is not None:
        show(arguments.show, meanings)
        return
    built_in_bank().study(meanings)
    rows = read_rows(arguments.file or development(arguments.language))
    outcomes = list(play(rows, meanings))
    for field in ("taken_as", "grade"):
        counts = Counter(filter(None, (getattr(outcome, field) for outcome in outcomes)))
        shares = ((name, n, f"{n / len(rows):.1%}") for name, n in counts.most_common())
        if counts:
            report(f"{len(rows)} messages", (field, "Messages", "Share"), shares)
    if arguments.out or arguments.file:
        out = arguments.out or Path(f"{arguments.file.stem}-replies.csv")
        write_outcomes(out, rows, outcomes)
        print(f"The replies are in {out}.")


if __name__ == "__main__":
    main()
