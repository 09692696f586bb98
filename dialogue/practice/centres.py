"""Problems about nearest centre."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from random import Random

from core.models.centre import NearestCentre
from core.models.classifier import Row, Settings
from dialogue.language.wording import bullets, number, series
from dialogue.lessons.schema.data import TIE
from dialogue.practice.problem import (
    NAMES,
    SUBJECTS,
    Problem,
    Subject,
    errors_draft,
    listing,
    said,
    shift_draft,
    trial_rows,
    values,
)


def find_centre(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    label, other = random.sample(subject.labels, 2)
    rows = [(_point(random), it) for it in [label] * random.randint(2, 3) + [other]]
    random.shuffle(rows)
    own = [at for at, it in rows if it == label]
    centre = _fit(rows).centres[label]
    of_all = _fit([(at, label) for at, _ in rows]).centres[label]
    if len(set(own)) < len(own) or not _are_easy(centre, 1) or not _are_easy(of_all, 2):
        return None
    working = [
        f"{name}: ({' + '.join(map(number, column))}) ÷ {len(own)} = {number(mean)}"
        for name, column, mean in zip(subject.features, zip(*own, strict=True), centre, strict=True)
    ]
    return Problem(
        f"Each training {subject.noun} is shown as ({', '.join(subject.features)}):\n"
        + bullets(f"{_pair(at)}, {it}" for at, it in rows),
        f"Where is the centre for {label}?",
        _pair(centre),
        [
            (_pair(it * len(own) for it in centre), "That is the total. Now divide, for the mean."),
            (_pair(of_all), f"That mixes in the {other} one. Use only those labelled {label}."),
            (_pair(centre[::-1]), f"Right numbers, wrong order: {subject.features[0]} is first."),
        ],
        (
            "A centre is an average.",
            f"Average the first numbers of the {label} rows, then the second.",
        ),
        f"Take the mean of each feature.\n{bullets(working)}",
    )


def predict(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rows = [(_point(random, top=6), label) for label in subject.labels]
    point, model = _point(random, top=6), _fit(rows)
    if len({point, *(at for at, _ in rows)}) < 3:
        return None
    working = {
        label: " + ".join(f"{abs(a - b)} × {abs(a - b)}" for a, b in zip(point, at, strict=True))
        + f" = {number(model.squared_distance(point, label))}"
        for at, label in rows
    }
    return Problem(
        f"A model has two centres, as ({', '.join(subject.features)}):\n"
        + bullets(f"{label}: {_pair(at)}" for at, label in rows),
        f"What does it say for a new {subject.noun} at {_pair(point)}?",
        said(model.predict(point)),
        [
            *(
                (label, f"The squared distance to {label} is {working[label]}. Now try the other.")
                for label in subject.labels
            ),
            (TIE, "That is only for a tie, and these two distances differ."),
        ],
        (
            "The nearest centre wins, and a tie needs review.",
            "Sketch the three points on a grid. Or multiply each gap by itself, and add the two.",
        ),
        "The smaller squared distance wins, and equal ones are a tie.\n"
        + bullets(f"To {label}: {working[label]}" for label in subject.labels),
    )


def count_errors(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rule, model = _one_feature_model(random, subject)
    rows = trial_rows(random, subject.labels, model.predict)
    return errors_draft(
        subject, rule, model.predict, rows, "Its answer switches midway between the centres."
    )


def foresee_relabel(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    low, high = subject.labels
    rows = [
        ((it,), label) for it, label in zip(values(random, 4), [low, low, high, high], strict=True)
    ]
    place = random.randrange(4)
    (value,), was = rows[place]
    label = low if was == high else high
    changed = [(at, label if index == place else it) for index, (at, it) in enumerate(rows)]
    [before], [after] = (_fit(it).centres[label] for it in (rows, changed))
    if not _are_easy([before, after], 1):
        return None
    own = " + ".join(number(at[0]) for at, it in changed if it == label)
    return Problem(
        f"A nearest-centre model is trained on these:\n{listing(subject.features[0], rows)}\n\n"
        f"Then {NAMES[place]} is relabelled {label}, and it is trained again.",
        f"Where is the centre for {label} now?",
        number(after),
        [
            (number(before), "That is where it was. Retraining takes in the new label."),
            (
                number((before + Fraction(value)) / 2),
                "Average all three, not the old centre and one.",
            ),
            (number(after * 3), "That is the total. Now divide, for the mean."),
        ],
        (f"Three are labelled {label} now.", "Add those three up, and divide by 3."),
        f"({own}) ÷ 3 = {number(after)}. The new label pulled the centre from {number(before)}.",
    )


def foresee_shift(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    rule, model = _one_feature_model(random, subject)
    return shift_draft(random, subject, rule, model.predict)


def _one_feature_model(random: Random, subject: Subject) -> tuple[str, NearestCentre]:
    places = Decimal(random.randint(2, 4)), Decimal(random.randint(7, 11))
    rows = [((it,), label) for it, label in zip(places, subject.labels, strict=True)]
    centres = series(f"{label} at {number(at[0])}" for at, label in rows)
    rule = f"A model sorts {subject.noun}s by {subject.features[0]}. Its centres are {centres}."
    return rule, _fit(rows)


def _point(random: Random, top: int = 9) -> tuple[Decimal, Decimal]:
    return Decimal(random.randint(1, top)), Decimal(random.randint(1, top))


def _pair(point: Iterable[Decimal | Fraction]) -> str:
    return f"({', '.join(map(number, point))})"


def _are_easy(means: Iterable[Fraction], denominator: int) -> bool:
    return all(mean.denominator <= denominator for mean in means)


def _fit(rows: list[Row]) -> NearestCentre:
    return NearestCentre.fit(rows, (), Settings())
