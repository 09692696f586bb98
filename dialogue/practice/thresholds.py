"""Problems about a threshold."""

from decimal import Decimal
from random import Random

from core.models.classifier import Settings
from core.models.threshold import Threshold
from dialogue.language.wording import number
from dialogue.lessons.schema.data import TIE
from dialogue.practice.problem import (
    NAMES,
    SUBJECTS,
    Problem,
    Row,
    Subject,
    errors_draft,
    listing,
    shift_draft,
    trial_rows,
    values,
)

_MIDWAY = "Fitting puts it midway between two neighbours, not on top of one."


def fit(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rows, gap = _separable(random, subject)
    below, above = rows[gap - 1][0][0], rows[gap][0][0]
    fitted = Threshold.fit(rows, subject.labels, Settings()).value
    return Problem(
        f"A threshold is fitted to these {subject.noun}s:\n{listing(subject.features[0], rows)}",
        "Which threshold does fitting choose?",
        number(fitted),
        [
            (
                number((rows[0][0][0] + rows[-1][0][0]) / 2),
                "That is the middle of the whole range. Look at where the labels change.",
            ),
            (number(below), _MIDWAY),
            (number(above), _MIDWAY),
        ],
        ("Find where the labels change.", f"Go midway between {NAMES[gap - 1]} and {NAMES[gap]}."),
        f"({below} + {above}) ÷ 2 = {number(fitted)}, which makes no errors.",
    )


def predict(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rule, model = _by_hand(random, subject)
    value = model.value + random.choice([-2, -1, 0, 0, 1, 2])
    side = "below" if value < model.value else "above" if value > model.value else "exactly at"
    where = f"{value} is {side} {model.value}"
    return Problem(
        rule,
        f"What does it say for one with {subject.features[0]} {value}?",
        model.predict((value,)),
        [
            (model.low, f"{where}, and {model.low} needs it to be below."),
            (model.high, f"{where}, and {model.high} needs it to be at or above."),
            (TIE, "A threshold never ties. It always picks a side."),
        ],
        ("Compare the measurement with the threshold.", f"Is {value} less than {model.value}?"),
        f"{where}.",
    )


def count_errors(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rule, model = _by_hand(random, subject)
    rows = trial_rows(random, subject.labels, model.predict)
    return errors_draft(
        subject, rule, model.predict, rows, "Exactly at the threshold counts as above it."
    )


def foresee_relabel(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rows, gap = _separable(random, subject)
    place = random.choice([gap - 1, gap])
    label = subject.labels[place < gap]
    changed = [(at, label if index == place else it) for index, (at, it) in enumerate(rows)]
    before, after = (Threshold.fit(it, subject.labels, Settings()).value for it in (rows, changed))
    other_way = gap + 1 if place < gap else gap - 1
    return Problem(
        f"A threshold is fitted to these:\n{listing(subject.features[0], rows)}\n\n"
        f"Then {NAMES[place]} is relabelled {label}, and it is fitted again.",
        "What is the threshold now?",
        number(after),
        [
            (number(before), "That is where it was. Fitting again takes in the new label."),
            (number(rows[place][0][0]), _MIDWAY),
            (
                number((rows[other_way - 1][0][0] + rows[other_way][0][0]) / 2),
                f"It moves the other way, to put {NAMES[place]} on the {label} side.",
            ),
        ],
        ("Rewrite the list with the new label.", "Go midway across the place where labels change."),
        f"The labels now change on the other side of {NAMES[place]}, so it moves from "
        f"{number(before)} to {number(after)}.",
    )


def foresee_shift(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rule, model = _by_hand(random, subject)
    return shift_draft(random, subject, rule, model.predict)


def _separable(random: Random, subject: Subject) -> tuple[list[Row], int]:
    """Rows that a threshold can get all right, and the place of the first with the high label."""
    gap = random.randint(2, 3)
    return [((it,), subject.labels[n >= gap]) for n, it in enumerate(values(random, 5, 15))], gap


def _by_hand(random: Random, subject: Subject) -> tuple[str, Threshold]:
    model = Threshold(Decimal(random.randint(4, 9)), *subject.labels)
    return (
        f"A model sorts {subject.noun}s by {subject.features[0]}. Below the threshold "
        f"{model.value} it says {model.low}, and otherwise {model.high}."
    ), model
