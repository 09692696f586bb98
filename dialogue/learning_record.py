"""The learning record: an attempt's predictions, runs, answers, own words and reflection."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.records import Answer, Record, Run
from dialogue.schema.base import plain
from dialogue.schema.lesson import Lesson
from dialogue.schema.steps import Asks, Option, Predict
from dialogue.wording import bullets, count, quote

LEVELS = (
    Option(id="another", text="I need another explanation"),
    Option(id="with-help", text="I can explain with help"),
    Option(id="own-example", text="I can explain with my own example"),
)
HAND_IN = "This is a record of your work. To hand it in, use your school's assignment system."


@dataclass(frozen=True, slots=True)
class Entry:
    about: str
    text: str
    is_own_words: bool = False


def question_of(lesson: Lesson, step: str) -> str:
    """A step's question as plain text that suits every student, with a gap for each fact."""
    asks = lesson.step(step) if step in lesson.position else None  # a practice problem is not
    return plain(asks.question) if isinstance(asks, Asks) else step


def own_words(records: Sequence[Record]) -> dict[str, str]:
    """The newest version of each written answer, with its additions, by step."""
    written: dict[str, str] = {}
    for record in records:
        if isinstance(record, Answer) and record.is_own_words:
            earlier = written.get(record.step) if record.kind == "addition" else None
            written[record.step] = f"{earlier}\n{record.answer}" if earlier else record.answer
    return written


def sections(lesson: Lesson, records: Sequence[Record]) -> dict[str, list[Entry]]:
    answers = [record for record in records if isinstance(record, Answer)]
    tries: dict[str, list[Answer]] = {}
    for answer in answers:
        if answer.kind == "question":
            tries.setdefault(answer.step, []).append(answer)
    found = {
        "Predictions": [
            Entry(question_of(lesson, it.step), _predicted(lesson, it))
            for it in answers
            if it.kind == "prediction"
        ],
        "Runs": [
            Entry(f"Run {it.number}", f"{it.correct}/{it.total} ({it.conditions}){_notes(it)}")
            for it in records
            if isinstance(it, Run)
        ],
        "Answers": [Entry(question_of(lesson, step), _tried(its)) for step, its in tries.items()],
        "In your own words": [
            Entry(question_of(lesson, step), text, is_own_words=True)
            for step, text in own_words(records).items()
        ],
        "Looking back and ahead": _reflection(answers),
    }
    return {title: entries for title, entries in found.items() if entries}


def highlights(lesson: Lesson, records: Sequence[Record]) -> str:
    """The record in a few lines."""
    answers = [record for record in records if isinstance(record, Answer)]
    first = [it for it in answers if it.kind == "question" and it.try_number == 1]
    predictions = [_predicted(lesson, it) for it in answers if it.kind == "prediction"]
    scores = [f"{it.correct}/{it.total}" for it in records if isinstance(it, Run)]
    lines = {
        **(
            {"Prediction": predictions[0]}
            if len(predictions) == 1
            else {"Predictions made": len(predictions)}
        ),
        "Runs": ", then ".join(scores) if len(scores) <= 3 else len(scores),
        "Right first time": first
        and f"{sum(it.verdict == 'correct' for it in first)} of {len(first)} questions",
        "In your own words": (written := len(own_words(records))) and count(written, "answer"),
        **{
            it.about: quote(it.text, 120) if it.is_own_words else it.text
            for it in _reflection(answers)
        },
    }
    return bullets(f"{name}: {value}" for name, value in lines.items() if value)


def _predicted(lesson: Lesson, answer: Answer) -> str:
    step = lesson.step(answer.step)
    options = step.options if isinstance(step, Predict) else ()
    return next((plain(it.text) for it in options if it.id == answer.option), "skipped")


def _tried(tries: list[Answer]) -> str:
    last = tries[-1]
    if last.verdict != "correct":
        return "the tutor showed the answer"
    when = "first time" if len(tries) == 1 else f"on try {len(tries)}"
    return f"{quote(last.answer, 200)}, right {when}"


def _notes(run: Run) -> str:
    notes = {"stale": "old model", "leak": "had a leak", "reused": "not independent"}
    return "".join(f"; {notes[caution]}" for caution in run.cautions if caution in notes)


def _reflection(answers: Sequence[Answer]) -> list[Entry]:
    latest = {answer.kind: answer for answer in answers if answer.verdict == "unmarked"}
    entries = []
    if confidence := latest.get("confidence"):
        entries += [Entry("Confidence", it.text) for it in LEVELS if it.id == confidence.option]
    if plan := latest.get("next-step"):
        entries.append(Entry("Next step", plan.answer, is_own_words=True))
    return entries
