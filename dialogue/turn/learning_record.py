"""The learning record: an attempt's predictions, runs, answers, own words and reflection."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.language.wording import bullets, count, quote
from dialogue.lessons.schema.base import plain
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import Asks, Option, Write
from dialogue.school.progress import LessonProgress
from dialogue.turn.records import Answer, Record, Run
from dialogue.turn.state import Attempt

LEVELS = (
    Option(id="another", text="I need another explanation"),
    Option(id="with-help", text="I can explain with help"),
    Option(id="own-example", text="I can explain with my own example"),
)
HAND_IN = "This is a record of your work. To hand it in, use your school's assignment system."


@dataclass(frozen=True, slots=True)
class RecordEntry:
    about: str
    text: str
    is_own_words: bool = False


def question_of(lesson: Lesson, answer: Answer) -> str:
    """The question that was answered, as plain text. A fact that was not kept leaves a gap."""
    asks = lesson.step(answer.step) if answer.step in lesson.position else None
    return answer.question or (plain(asks.question) if isinstance(asks, Asks) else answer.step)


def written_answers(lesson: Lesson, records: Sequence[Record]) -> dict[str, Answer]:
    """The last try at each written question that the student has reached, by step."""
    return {
        record.step: record
        for record in records
        if isinstance(record, Answer) and isinstance(lesson.step(record.step), Write)
    }


def own_words(records: Sequence[Record]) -> dict[str, str]:
    """The newest version of each written answer, with its additions, by step."""
    written: dict[str, str] = {}
    for record in records:
        if isinstance(record, Answer) and record.is_own_words:
            earlier = written.get(record.step) if record.kind == "addition" else None
            written[record.step] = f"{earlier}\n{record.answer}" if earlier else record.answer
    return written


def sections(
    attempt: Attempt, records: Sequence[Record], progress: LessonProgress
) -> dict[str, list[RecordEntry]]:
    """The entries under each heading. `progress` is the student's in the attempt's lesson."""
    lesson, written = attempt.lesson, written_answers(attempt.lesson, records)
    repeated = {first.step for first in progress.first_tries if first.attempt != attempt.id}
    answers = [record for record in records if isinstance(record, Answer)]
    tries: dict[str, list[Answer]] = {}
    for answer in answers:
        if answer.kind == "question":
            tries.setdefault(answer.step, []).append(answer)
    found = {
        "Predictions": [
            RecordEntry(question_of(lesson, it), _predicted(lesson, it))
            for it in answers
            if it.kind == "prediction"
        ],
        "Runs": [
            RecordEntry(
                f"Run {it.number}", f"{it.correct}/{it.total} ({it.conditions}){_notes(it)}"
            )
            for it in records
            if isinstance(it, Run)
        ],
        "Answers": [
            RecordEntry(
                question_of(lesson, theirs[0]),
                _tried(theirs, is_open=step == attempt.state.step, is_repeat=step in repeated),
            )
            for step, theirs in tries.items()
        ],
        "In your own words": [
            RecordEntry(question_of(lesson, written[step]), text, is_own_words=True)
            for step, text in own_words(records).items()
        ],
        "Looking back and ahead": _reflection(answers),
    }
    return {title: entries for title, entries in found.items() if entries}


def highlights(attempt: Attempt, records: Sequence[Record], progress: LessonProgress) -> str:
    """The record in a few lines."""
    answers = [record for record in records if isinstance(record, Answer)]
    lesson, quiz = attempt.lesson, progress.quiz
    has_repeats = any(first.attempt != attempt.id for first in progress.first_tries)
    predictions = [_predicted(lesson, it) for it in answers if it.kind == "prediction"]
    scores = [f"{it.correct}/{it.total}" for it in records if isinstance(it, Run)]
    lines = {
        **(
            {"Prediction": predictions[0]}
            if len(predictions) == 1
            else {"Predictions made": len(predictions)}
        ),
        "Runs": ", then ".join(scores) if len(scores) <= 3 else len(scores),
        "Right first time": quiz.total
        and f"{quiz.right} of {quiz.total} questions{' (repeats do not count)' * has_repeats}",
        "In your own words": (written := len(own_words(records))) and count(written, "answer"),
        **{
            it.about: quote(it.text, 120) if it.is_own_words else it.text
            for it in _reflection(answers)
        },
    }
    return bullets(f"{name}: {value}" for name, value in lines.items() if value)


def _predicted(lesson: Lesson, answer: Answer) -> str:
    step = lesson.step(answer.step)
    options = step.listed_options
    return next((plain(it.text) for it in options if it.id == answer.option), "skipped")


def _tried(tries: list[Answer], is_open: bool, is_repeat: bool) -> str:
    for number, answer in enumerate(tries, 1):
        if answer.verdict == "correct":
            when = f"on try {number}" if number > 1 else "this time" if is_repeat else "first time"
            return f"{quote(answer.answer, 200)}, right {when}"
    if is_open:
        return f"still open, after {count(len(tries), 'try', 'tries')}"
    return "the tutor showed the answer"


def _notes(run: Run) -> str:
    notes = {"stale": "old model", "leak": "had a leak", "reused": "not independent"}
    return "".join(f"; {notes[caution]}" for caution in run.cautions if caution in notes)


def _reflection(answers: Sequence[Answer]) -> list[RecordEntry]:
    latest = {answer.kind: answer for answer in answers if answer.verdict == "unmarked"}
    entries = []
    if confidence := latest.get("confidence"):
        entries += [
            RecordEntry("Confidence", it.text) for it in LEVELS if it.id == confidence.option
        ]
    if plan := latest.get("next-step"):
        entries.append(RecordEntry("Next step", plan.answer, is_own_words=True))
    return entries
