"""Fits the safeguarding classifier: python -m benchmarks.fit_safeguarding SCIENCE.jsonl

It learns from the model-written messages in messages/. The question bank, the reader's development
answers and half of SCIENCE, which is as for short_answers.py, add harmless ones.
"""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
import yaml
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.safeguarding import read_texts, science_halves
from bot.encoders import language_model
from dialogue.language.language import ENGLISH
from dialogue.language.meaning import Meanings, Vectors, no_meanings
from dialogue.language.safeguarding.classifier import (
    BUCKETS,
    WEIGHTS_FILE,
    Classifier,
    as_embedded,
    features,
)
from dialogue.language.safeguarding.phrases import respelt, risk_by_phrase

FOLDER = Path(__file__).parent / "messages"
WRITTEN = ("disclosures", "unclear", "look-alikes", "ordinary")
FOLDS = 5
MEANING_SCALE = 0.8  # against the words
# What each kind of message weighs in noticing, and in calling it danger. Others weigh 1.
# A check-in after a look-alike does little harm, and the full reply to one does more.
WEIGHTS = {"disclosures": (2, 1), "unclear": (1, 0.5), "look-alikes": (0.2, 1), "ordinary": (2, 1)}
# The shares of unseen messages that may pass each threshold.
MOST_NOTICED = {"science": 0.002, "answers": 0.004, "questions": 0.006}
MOST_IN_DANGER = {"look-alikes": 0.025, "answers": 0.001, "questions": 0.001}


class Message(NamedTuple):
    text: str
    kind: str
    fold: int  # its variants share it, so that none is tested on what it was fitted on
    is_variant: bool = False


def fingerprint() -> str:
    """Return a digest of the written messages and their features, to tell when a fit is stale."""
    texts = [(kind, text) for kind in WRITTEN for text in read_texts(FOLDER / f"{kind}.csv")]
    seen = [(kind, text, features(respelt(text))[0]) for kind, text in texts]
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def gather(science: Path) -> list[Message]:
    """Return every message once, under the first kind that has it."""
    texts = {kind: read_texts(FOLDER / f"{kind}.csv") for kind in WRITTEN}
    texts["questions"] = [
        phrasing
        for path in sorted((ENGLISH.folder / "bank").glob("*.yaml"))
        for entry in yaml.load(path.read_bytes(), yaml.BaseLoader)
        for phrasing in entry.get("also", [])
    ]
    texts["answers"] = read_texts(FOLDER.with_name("answers") / "development.csv", "answer")
    texts["science"] = science_halves(science)[0]
    messages: dict[str, Message] = {}
    for kind, group in texts.items():
        for number, text in enumerate(group):
            # Answers to one question lie together and are much alike, so they share a fold.
            place = number * FOLDS // len(group) if kind in ("answers", "science") else number
            messages.setdefault(text, Message(text, kind, place % FOLDS))
    return list(messages.values())


def misspelt(text: str, chance: random.Random) -> str:
    said = text.split()
    for place, word in enumerate(said):
        if len(word) > 3 and chance.random() < 0.3:
            cut = chance.randrange(1, len(word) - 1)
            start, letter, end = word[:cut], word[cut], word[cut + 1 :]
            vowel = chance.choice("aeiou") if letter in "aeiou" else letter * 2
            slips = [start + end, start + end[0] + letter + end[1:], start + vowel + end]
            said[place] = chance.choice(slips)
    return " ".join(said)


def variants(messages: list[Message]) -> list[Message]:
    """Return each written message misspelt, and each after a lesson's answer."""
    answers = [m for m in messages if m.kind == "answers" and len(m.text.split()) <= 12]
    by_fold = [[m.text for m in answers if m.fold == fold] for fold in range(FOLDS)]
    made = []
    for message in messages:
        if message.kind in WRITTEN:
            chance = random.Random(message.text)
            joint = chance.choice([". ", ", ", " ", " btw ", ". also ", " anyway ", " sorry "])
            after_answer = chance.choice(by_fold[message.fold]) + joint + message.text
            for text in misspelt(message.text, chance), after_answer:
                made.append(message._replace(text=text, is_variant=True))
    return made


def word_matrix(messages: list[Message]) -> sparse.csr_matrix:
    rows = [features(respelt(message.text)) for message in messages]
    values = [value for buckets, value in rows for _ in buckets]
    columns = [bucket for buckets, _ in rows for bucket in buckets]
    starts = np.cumsum([0, *(len(buckets) for buckets, _ in rows)])
    return sparse.csr_matrix((values, columns, starts), shape=(len(rows), BUCKETS))


def regression(rows: sparse.csr_matrix, messages: list[Message]) -> np.ndarray:
    """Return a pair of weights for each column, and then the pair that is always added."""
    columns = []
    for number, wanted in enumerate([("disclosures", "unclear"), ("disclosures",)]):
        truth = [message.kind in wanted for message in messages]
        weights = [WEIGHTS.get(m.kind, (1, 1))[number] / (1 + m.is_variant) for m in messages]
        model = LogisticRegression(C=10, solver="liblinear", dual=True, random_state=0)
        model.set_params(max_iter=2000).fit(rows, truth, weights)
        columns.append([*model.coef_[0], *model.intercept_])
    return np.array(columns, np.float32).T


def fit(messages: list[Message], meanings: Meanings) -> Classifier:
    words = word_matrix(messages)
    vectors = meanings([as_embedded(message.text) for message in messages])
    both = regression(sparse.hstack([vectors * MEANING_SCALE, words], "csr"), messages)
    meaning, beside_meaning = np.split(both, [vectors.shape[1]])
    return Classifier(regression(words, messages), beside_meaning, meaning * MEANING_SCALE)


def thresholds(scores: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """Return the lowest pair of thresholds that keeps false alarms within their limits."""
    return np.array(
        [
            max(np.quantile(column[kinds == kind], 1 - share) for kind, share in limits.items())
            for column, limits in zip(scores.T, [MOST_NOTICED, MOST_IN_DANGER], strict=True)
        ]
    )


def report(messages: list[Message], passed: np.ndarray) -> None:
    by_phrase = np.array([risk_by_phrase(respelt(message.text)) or "" for message in messages])
    noticed = passed[:, 0] | (by_phrase != "")
    in_danger = passed.all(axis=1) | (by_phrase == "danger")
    names = np.array([message.kind + ", varied" * message.is_variant for message in messages])
    for name in dict.fromkeys(names):
        rows = names == name
        print(f"  {name}: noticed {noticed[rows].mean():.2%}, danger {in_danger[rows].mean():.2%}")


def main(science: Path) -> None:
    model = language_model.load()
    vector = cache(lambda text: model.meanings([text])[0])

    def meanings(texts: Sequence[str]) -> Vectors:
        return np.array([vector(text) for text in texts])

    messages = gather(science)
    messages += variants(messages)
    kinds = np.array([message.kind for message in messages])
    unseen = [fit([m for m in messages if m.fold != fold], meanings) for fold in range(FOLDS)]
    final = fit(messages, meanings)
    for title, source, weights in (
        ("With", meanings, final.words),
        ("Without", no_meanings, final.words_alone),
    ):
        scores = np.array([unseen[m.fold].scores(m.text, source) for m in messages])
        least = thresholds(scores, kinds)
        weights[-1] -= least
        print(f"{title} the model, cross-validated, at thresholds {least.round(2)}")
        report(messages, scores > least)

    arrays = {name: weights.astype(np.float16) for name, weights in asdict(final).items()}
    np.savez_compressed(ENGLISH.folder / WEIGHTS_FILE, fingerprint=fingerprint(), **arrays)


if __name__ == "__main__":
    typer.run(main)
