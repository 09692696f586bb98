"""Fits the weights of dialogue/language/addressee.py: python -m benchmarks.fit_addressee

The messages for the tutor are those of asked.csv, and the bank's requests. The students' work is
the model-written answers in answers/, and the plans, examples and labels in asked/work.csv.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks import questions, reader
from benchmarks.fit_safeguarding import remembered_meanings, word_matrix
from benchmarks.harness import report
from dialogue.language.addressee import WEIGHTS, WORK, features
from dialogue.language.bank.asked import read_asked
from dialogue.language.bank.entries import read_entries
from dialogue.language.safeguarding.classifier import BUCKETS, as_embedded

OWN_WORK = questions.DEVELOPMENT.with_name("work.csv")
FOLDS = 4
_MEANING_SCALE = 1.5  # against the words
_LEVELS = (0, 1, 2, 3, 4)

# What each kind of message weighs against an answer, and against an example
_KINDS = {
    "question at a written step": (3, 0.5),
    "question in a project": (0.5, 2),
    "other question": (0.5, 0.2),
    "written answer": (1, 0.1),
    "closed answer": (2, 0),
    "plan, or timid answer": (4, 0.3),
    "example or label": (0, 4),
}


class Message(NamedTuple):
    text: str
    kind: str
    fold: int

    @property
    def is_for_the_tutor(self) -> bool:
        return "question" in self.kind


def _takes_examples(lesson: str, step: str) -> bool:
    return step == "fool" or (lesson.endswith("project") and step not in ("card", "kind"))


def _fold(group: str) -> int:
    return crc32(group.encode()) % FOLDS


def messages() -> Iterator[Message]:
    work = questions.read_rows(OWN_WORK)
    written = {*reader.lesson_questions(), *((row["lesson"], row["step"]) for row in work)}
    for lesson, step, text, _wants, writer in read_asked():
        if _takes_examples(lesson, step):
            yield Message(text, "question in a project", writer % FOLDS)
        else:
            kind = "question at a written step" if (lesson, step) in written else "other question"
            yield Message(text, kind, writer % FOLDS)
    for entry in read_entries():
        for text in entry.phrasings if entry.command else ():
            yield Message(text, "other question", _fold(text))
    for row in work:
        is_example = _takes_examples(row["lesson"], row["step"])
        kind = "example or label" if is_example else "plan, or timid answer"
        yield Message(row["text"], kind, _fold(row["text"]))
    for path in (reader.DEVELOPMENT, reader.TUNING, reader.TEACHERS, reader.TRAINING):
        for row in questions.read_rows(path):
            if row["kind"] in ("right", "partial", "wrong"):
                yield Message(row["answer"], "written answer", _fold(row["answer"]))
    for row in questions.read_rows(reader.FOLDER / "closed.csv"):
        if row["set"] == "development":
            yield Message(row["typed"], "closed answer", _fold(row["step"]))


def regression(rows: sparse.csr_matrix, among: Sequence[Message]) -> np.ndarray:
    """Return a pair of weights for each column, and then the pair that is always added."""
    truth, columns = [message.is_for_the_tutor for message in among], []
    for weights in np.array([_KINDS[message.kind] for message in among]).T:
        model = LogisticRegression(C=3, solver="liblinear", dual=True, random_state=0)
        model.set_params(max_iter=2000).fit(rows, truth, weights)
        columns.append([*model.coef_[0], *model.intercept_])
    return np.array(columns).T


def fit(every: Sequence[Message], vectors: np.ndarray) -> dict[str, np.ndarray]:
    """Return the arrays of the weights' file."""
    words = word_matrix([features(message.text) for message in every], BUCKETS)
    weights = regression(sparse.hstack([vectors * _MEANING_SCALE, words], "csr"), every)
    meaning, buckets, [base] = np.split(weights, [vectors.shape[1], -1])
    return {"meaning": meaning * _MEANING_SCALE, "buckets": buckets, "base": base}


def main() -> None:
    every = list(messages())
    vectors = remembered_meanings()([as_embedded(message.text) for message in every])
    words = word_matrix([features(message.text) for message in every], BUCKETS)
    kinds, folds = np.array([m.kind for m in every]), np.array([m.fold for m in every])
    scores = np.zeros((len(every), 2))
    for fold in range(FOLDS):
        unseen = folds == fold
        found = fit([m for m in every if m.fold != fold], vectors[~unseen])
        scores[unseen] = (vectors @ found["meaning"] + words @ found["buckets"] + found["base"])[
            unseen
        ]
    for name, column in zip(WORK, scores.T, strict=True):
        shares = (
            (kind, *(f"{np.mean(column[kinds == kind] > level):.1%}" for level in _LEVELS))
            for kind in _KINDS
        )
        report(
            f"Cross-validated: against an {name}, the log-odds are above",
            ("Kind", *map(str, _LEVELS)),
            shares,
        )
    np.savez_compressed(
        WEIGHTS, **{k: v.astype(np.float16) for k, v in fit(every, vectors).items()}
    )


if __name__ == "__main__":
    main()
