"""Problems that hold for any model."""

from random import Random

from core.examples import Example, Split, leaks
from core.gate import decide
from core.models.centre import NearestCentre
from core.models.classifier import Settings
from dialogue.language.wording import bullets, capital, number, series
from dialogue.lessons.schema.data import TIE
from dialogue.practice.problem import NAMES, SUBJECTS, Problem, values

_CHECKS = ("sensor", "route")
_ALLOWED = "Dispatch allowed"


def feature_or_label(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    name, label = random.choice(NAMES), random.choice(subject.labels)
    feature = f"Its {random.choice(subject.features)} of {random.randint(2, 9)}"
    why = {
        "feature": (feature, "That is measured, so it is a feature."),
        "label": (f"Its kind, {label}", "That is the known answer, so it is the label."),
        "name": (f"Its name, {name}", "The name only helps us to talk about it."),
    }
    wanted = random.choice(["feature", "label"])
    return Problem(
        f"A model learns to tell {series(subject.labels)} {subject.noun}s apart. Training "
        f"{subject.noun} {name} is measured, and an expert says that it is {label}.",
        f"Which of these is a {wanted}?",
        why[wanted][0],
        list(why.values()),
        ("A feature goes into the model, and a label is the answer.", "Which one was measured?"),
        why[wanted][1],
    )


def spot_the_leak(random: Random) -> Problem | None:
    noun = random.choice(SUBJECTS).noun
    splits: tuple[Split, Split] = ("training", "test")
    photos = [
        Example(f"{name}{shot}", (), None, random.choice(splits), object=name)
        for name in NAMES[:4]
        for shot in range(1, random.randint(2, 3))
    ]
    sets = {split: [it.id for it in photos if it.split == split] for split in splits}
    leaked = list(leaks(photos))
    if len(leaked) != 1 or min(map(len, sets.values())) < 2:
        return None
    homes = {photo.object: photo.split for photo in photos}
    return Problem(
        f"Each letter is one {noun}, and each number is a photo of it.\n"
        + bullets(f"{capital(split)}: {', '.join(ids)}" for split, ids in sets.items()),
        f"Which {noun} makes the test unfair?",
        leaked[0],
        [
            ("None of them", f"No photo is in both sets, but two photos are still one {noun}."),
            *(
                (it, f"{it} is only in the {split} set, which is fine.")
                for it, split in homes.items()
            ),
        ],
        ("Look at the letters, not the numbers.", "Is any letter in both sets?"),
        f"{leaked[0]} is in both sets, so the model is tested on something that it has met.",
    )


def unseen_label(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    *centres, value = random.sample(values(random, 3), 3)
    model = NearestCentre.fit(
        [((it,), label) for it, label in zip(centres, subject.labels, strict=True)],
        subject.labels,
        Settings(),
    )
    answer = model.predict((value,))
    if answer is None:
        return None
    gaps = {label: abs(value - it) for it, label in zip(centres, subject.labels, strict=True)}
    learned = series(f"{label} at {it}" for it, label in zip(centres, subject.labels, strict=True))
    return Problem(
        f"A model sorts {subject.noun}s by {subject.features[0]}. Its centres are {learned}. "
        f"Then it meets a new kind, a {subject.stranger}, with {subject.features[0]} {value}.",
        "What does it say?",
        answer,
        [
            (subject.stranger, f"It had no {subject.stranger} examples, so it has no such centre."),
            (TIE, "That is only for a tie. It can't tell that something is a new kind."),
            *(
                (it, f"That centre is {gap} away, and the other is nearer.")
                for it, gap in gaps.items()
            ),
        ],
        ("Which answers is this model able to give?", "It picks the nearest centre, as always."),
        f"{answer} is nearest, {number(gaps[answer])} away. The model can never say "
        f"{subject.stranger}, because it was not trained on that label.",
    )


def ask_the_gate(random: Random) -> Problem | None:
    subject = random.choice(SUBJECTS)
    label, total = random.choice(subject.labels), random.choice([20, 50, 100])
    checked = random.sample(_CHECKS, random.randint(0, 2))
    decision = decide(label, _CHECKS, checked)

    def verdict(unchecked: tuple[str, ...]) -> str:
        return f"HOLD: check the {series(unchecked)}" if unchecked else _ALLOWED

    return Problem(
        f"A sorter scored {total - random.randint(0, 2)}/{total}, and now proposes {label}. Its "
        f"gate needs the sensor and the route checked. Checked so far: {series(sorted(checked))}.",
        "What does the gate say?",
        verdict(decision.unchecked),
        [
            (_ALLOWED, "A good score is not permission. Is every check made?"),
            (verdict(_CHECKS), "Look again at what has been checked already."),
            *(
                (verdict((it,)), "That is checked." if it in checked else "Is that the only one?")
                for it in _CHECKS
            ),
        ],
        ("The score makes no difference to the gate.", "Which checks are still missing?"),
        "The gate allows a dispatch only when both checks are made, whatever the score.",
    )
