"""What every problem is made from: a made-up subject, some examples, and likely mistakes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import NamedTuple

from core.examples import Point
from dialogue.language.wording import bullets, count, number, series
from dialogue.lessons.schema.data import TIE
from dialogue.lessons.schema.skills import Skill
from dialogue.lessons.schema.steps import Choice, Option

Row = tuple[Point, str]
Predict = Callable[[Point], str | None]

NAMES = "PQRSUV"
_MOST_OPTIONS = 4


class Subject(NamedTuple):
    noun: str
    features: tuple[str, str]
    labels: tuple[str, str]  # for a threshold, the low one first
    stranger: str  # a label that training never saw


SUBJECTS = (
    Subject("alien", ("height", "arm length"), ("Zib", "Zog"), "Zam"),
    Subject("beetle", ("length", "width"), ("Moss", "Bark"), "Sand"),
    Subject("dragon", ("wingspan", "tail length"), ("Frost", "Flame"), "Storm"),
    Subject("shell", ("width", "weight"), ("River", "Sea"), "Lake"),
    Subject("robot", ("weight", "speed"), ("Scout", "Lifter"), "Diver"),
    Subject("seed", ("length", "weight"), ("Meadow", "Forest"), "Marsh"),
)


@dataclass(frozen=True)
class Problem:
    text: str
    question: str
    right: str
    mistakes: Sequence[tuple[str, str]]  # what a real slip would give, and the feedback for it
    hints: tuple[str, str]
    explain: str

    def as_step(self, skill: Skill, random: Random) -> Choice | None:
        """None if too few of the slips lead to answers of their own."""
        wrong: dict[str, str] = {}
        for answer, feedback in self.mistakes:
            if answer != self.right:
                wrong.setdefault(answer, feedback)
        if len(wrong) < 2:
            return None
        options = [(self.right, ""), *wrong.items()][:_MOST_OPTIONS]
        random.shuffle(options)
        return Choice(
            kind="choice",
            id=skill,
            skill=skill,
            text=self.text,
            question=self.question,
            options=tuple(
                Option(id=f"option-{place}", text=text, feedback=feedback)
                for place, (text, feedback) in enumerate(options, 1)
            ),
            answer=self.right,
            shuffle=False,
            hints=self.hints,
            explain=self.explain,
        )


def values(random: Random, amount: int, top: int = 12) -> list[Decimal]:
    """Different whole numbers, small enough to work with in one's head, in rising order."""
    return [Decimal(it) for it in sorted(random.sample(range(1, top + 1), amount))]


def listing(feature: str, rows: Iterable[Row]) -> str:
    return bullets(
        f"{name}: {feature} {number(value)}, {label}"
        for name, ((value,), label) in zip(NAMES, rows, strict=False)
    )


def wrong_names(predict: Predict, rows: Iterable[Row]) -> list[str]:
    return [name for name, (at, label) in zip(NAMES, rows, strict=False) if predict(at) != label]


def said(label: str | None) -> str:
    return label or TIE


def trial_rows(random: Random, labels: tuple[str, str], predict: Predict) -> list[Row]:
    """Five examples, most of which the model gets right."""
    points = [(value,) for value in values(random, 5)]
    return [
        (at, (predict(at) or labels[0]) if random.random() < 0.4 else random.choice(labels))
        for at in points
    ]


def errors_draft(
    subject: Subject, rule: str, predict: Predict, rows: Sequence[Row], hint: str
) -> Problem | None:
    """Counting a model's errors, which is the same job for any model."""
    wrong = wrong_names(predict, rows)
    if not wrong or any(predict(at) is None for at, _ in rows):
        return None
    one_sided = [
        (
            str(len(wrong) - sum(predict(at) != it == label for at, it in rows)),
            f"Check the ones labelled {label} too. An error can go either way.",
        )
        for label in dict.fromkeys(label for _, label in rows)
    ]
    return Problem(
        f"{rule} Here is its test, with the true labels:\n{listing(subject.features[0], rows)}",
        "How many does it get wrong?",
        str(len(wrong)),
        [(str(len(rows) - len(wrong)), "That is how many it gets right."), *one_sided],
        (hint, "Go down the list, and compare each prediction with its label."),
        f"It gets {series(wrong)} wrong, which is {count(len(wrong), 'error')}.",
    )


def shift_draft(random: Random, subject: Subject, rule: str, predict: Predict) -> Problem | None:
    """Foreseeing a faulty measurement, which is the same job for any model."""
    offset = random.choice([-3, -2, -1, 1, 2, 3])
    points = [(value,) for value in values(random, 3)]
    rows = [(at, said(predict(at))) for at in points]

    def shifted(at: Point) -> str | None:
        return predict((at[0] + offset,))

    wrong = wrong_names(shifted, rows)
    is_clear = all(predict(at) and shifted(at) and at[0] + offset > 0 for at in points)
    if len(wrong) != 1 or not is_clear:
        return None
    readings = {
        name: f"{name} now reads {number(at[0] + offset)}, so the model says {shifted(at)}"
        for name, at in zip(NAMES, points, strict=False)
    }
    fault = f"adds {offset} to" if offset > 0 else f"takes {-offset} from"
    return Problem(
        f"{rule} It gets these right:\n{listing(subject.features[0], rows)}\n\n"
        f"Then a faulty sensor {fault} every {subject.features[0]}.",
        "Which one does it get wrong now?",
        wrong[0],
        [
            ("None of them", "The model is the same, but the numbers that it is given are not."),
            *((name, f"{reading}. That is still right.") for name, reading in readings.items()),
        ],
        ("Work out each new reading first.", "Which reading has crossed to the other side?"),
        f"{readings[wrong[0]]}. The {subject.noun} and the model have not changed.",
    )
