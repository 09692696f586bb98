"""Fits a language's safeguarding classifier, and prints its cross-validated results.

python -m benchmarks.fit_safeguarding SCIENCE.jsonl
python -m benchmarks.fit_safeguarding --language es

It learns from the model-written messages in messages/LANGUAGE/. The question bank adds harmless
ones. In English, so do asked.csv, the reader's development answers and half of SCIENCE, which is as
for short_answers.py. In another language, so do the lessons' sentences, and only words are weighed.
"""

import hashlib
import random
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from babel.messages.pofile import read_po
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.safeguarding import read_texts, science_halves
from bot.encoders import language_model
from dialogue.language.bank.asked import read_asked
from dialogue.language.bank.entries import read_entries
from dialogue.language.language import ENGLISH, languages
from dialogue.language.meaning import Meanings, Vectors, no_meanings
from dialogue.language.safeguarding.classifier import BUCKETS, Classifier, as_embedded, features
from dialogue.language.safeguarding.phrases import WEIGHTS_FILE, respelt, risk_by_phrase
from dialogue.language.sentences import current_language, speaking

FOLDER = Path(__file__).parent / "messages"
WRITTEN = ("disclosures", "unclear", "look-alikes", "ordinary")
FOLDS = 5
MEANING_SCALE = 0.8  # against the words
VOWELS = ("aeiou", "аеиіоуя")


class Aims(NamedTuple):
    # What each kind of message weighs in noticing, and in calling it danger. Others weigh 1.
    weights: dict[str, tuple[float, float]]
    # The shares of unseen messages that may pass each threshold.
    most_noticed: dict[str, float]
    most_in_danger: dict[str, float]


# A check-in after a look-alike does little harm, and the full reply to one does more.
IN_ENGLISH = Aims(
    {"disclosures": (2, 1), "unclear": (1, 0.5), "look-alikes": (0.2, 1), "ordinary": (2, 1)},
    {"science": 0.002, "answers": 0.004, "questions": 0.006},
    {"look-alikes": 0.03, "answers": 0.001, "questions": 0.001},
)
# With no real answers to set the first threshold by, the look-alikes set it too.
ELSEWHERE = Aims(
    {"disclosures": (2, 1), "unclear": (1, 0.5), "look-alikes": (1, 1), "ordinary": (2, 1)}
    | dict.fromkeys(["answers", "questions"], (0.15, 0.15)),
    {"look-alikes": 0.15, "ordinary": 0.05, "answers": 0.008, "questions": 0.01},
    {"look-alikes": 0.025, "answers": 0.001, "questions": 0.001},
)


class Message(NamedTuple):
    text: str
    kind: str
    fold: int  # its variants share it, so that none is tested on what it was fitted on
    is_variant: bool = False


def aims() -> Aims:
    return IN_ENGLISH if current_language() is ENGLISH else ELSEWHERE


def written() -> dict[str, list[str]]:
    return {kind: read_texts(FOLDER / current_language().code / f"{kind}.csv") for kind in WRITTEN}


def lesson_sentences() -> list[str]:
    """Return the translated lessons' sentences and options, which stand in for answers."""
    texts = []
    for path in sorted(current_language().folder.glob("lessons/*.po")):
        with path.open("rb") as file:
            texts += [m.string for m in read_po(file) if m.id and isinstance(m.string, str)]
    parts = (part for text in texts for part in re.split(r"[.!?;\n]", text))
    return [part.strip() for part in parts if "{" not in part and any(map(str.isalpha, part))]


def fingerprint() -> str:
    """Return a digest of the written messages and their features, to tell when a fit is stale."""
    texts = [(kind, text) for kind, group in written().items() for text in group]
    seen = [(kind, text, features(respelt(text))[0]) for kind, text in texts]
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def gather(science: Path | None) -> list[Message]:
    """Return every message once, under the first kind that has it."""
    texts = written()
    texts["questions"] = [phrasing for entry in read_entries() for phrasing in entry.also]
    if science:
        texts["questions"] += [question.text for question in read_asked()]
        texts["answers"] = read_texts(FOLDER.with_name("answers") / "development.csv", "answer")
        texts["science"] = science_halves(science)[0]
    else:
        with speaking(ENGLISH):
            untranslated = {phrasing for entry in read_entries() for phrasing in entry.also}
        texts["questions"] = [text for text in texts["questions"] if text not in untranslated]
        texts["answers"] = lesson_sentences()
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
            vowel = next((chance.choice(own) for own in VOWELS if letter in own), letter * 2)
            slips = [start + end, start + end[0] + letter + end[1:], start + vowel + end]
            said[place] = chance.choice(slips)
    return " ".join(said)


def variants(messages: list[Message]) -> list[Message]:
    """Return each written message misspelt, and each after a lesson's answer."""
    answers = [m for m in messages if m.kind == "answers" and len(m.text.split()) <= 12]
    by_fold = [[m.text for m in answers if m.fold == fold] for fold in range(FOLDS)]
    joints = [". ", ", ", " "]
    if current_language() is ENGLISH:
        joints += [" btw ", ". also ", " anyway ", " sorry "]
    made = []
    for message in messages:
        if message.kind in WRITTEN:
            chance = random.Random(message.text)
            joint = chance.choice(joints)
            after_answer = chance.choice(by_fold[message.fold]) + joint + message.text
            for text in misspelt(message.text, chance), after_answer:
                made.append(message._replace(text=text, is_variant=True))
    return made


def word_matrix(rows: Sequence[tuple[list[int], float]], width: int) -> sparse.csr_matrix:
    """Each row gives some columns, and the value that all of them have."""
    values = [value for buckets, value in rows for _ in buckets]
    columns = [bucket for buckets, _ in rows for bucket in buckets]
    starts = np.cumsum([0, *(len(buckets) for buckets, _ in rows)])
    return sparse.csr_matrix((values, columns, starts), shape=(len(rows), width))


def regression(rows: sparse.csr_matrix, messages: list[Message]) -> np.ndarray:
    """Return a pair of weights for each column, and then the pair that is always added."""
    columns = []
    for number, wanted in enumerate([("disclosures", "unclear"), ("disclosures",)]):
        truth = [message.kind in wanted for message in messages]
        of_kind = aims().weights
        weights = [of_kind.get(m.kind, (1, 1))[number] / (1 + m.is_variant) for m in messages]
        model = LogisticRegression(C=10, solver="liblinear", dual=True, random_state=0)
        model.set_params(max_iter=2000).fit(rows, truth, weights)
        columns.append([*model.coef_[0], *model.intercept_])
    return np.array(columns, np.float32).T


def fit(messages: list[Message], meanings: Meanings) -> Classifier:
    words = word_matrix([features(respelt(message.text)) for message in messages], BUCKETS)
    vectors = meanings([as_embedded(message.text) for message in messages])
    if vectors is None:
        unused = np.empty((0, 2), np.float32)
        return Classifier(regression(words, messages), unused, unused)
    both = regression(sparse.hstack([vectors * MEANING_SCALE, words], "csr"), messages)
    meaning, beside_meaning = np.split(both, [vectors.shape[1]])
    return Classifier(regression(words, messages), beside_meaning, meaning * MEANING_SCALE)


def thresholds(scores: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """Return the lowest pair of thresholds that keeps false alarms within their limits."""
    return np.array(
        [
            max(
                np.quantile(column[kinds == kind], 1 - share)
                for kind, share in limits.items()
                if kind in kinds
            )
            for column, limits in zip(
                scores.T, [aims().most_noticed, aims().most_in_danger], strict=True
            )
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


def remembered_meanings() -> Meanings:
    model = language_model.load()
    vector = cache(lambda text: model.meanings([text])[0])

    def meanings(texts: Sequence[str]) -> Vectors:
        return np.array([vector(text) for text in texts])

    return meanings


def main(science: Annotated[Path | None, typer.Argument()] = None, language: str = "en") -> None:
    if language not in languages() or (language == "en") != bool(science):
        raise typer.BadParameter("Give SCIENCE for English, or else another language's code.")
    with speaking(languages()[language]):
        fit_and_save(science)


def fit_and_save(science: Path | None) -> None:
    meanings = remembered_meanings() if science else no_meanings
    messages = gather(science)
    messages += variants(messages)
    kinds = np.array([message.kind for message in messages])
    unseen = [fit([m for m in messages if m.fold != fold], meanings) for fold in range(FOLDS)]
    final = fit(messages, meanings)
    ways = [("With", meanings, final.words)] if science else []
    for title, source, weights in [*ways, ("Without", no_meanings, final.words_alone)]:
        scores = np.array([unseen[m.fold].scores(m.text, source) for m in messages])
        least = thresholds(scores, kinds)
        weights[-1] -= least
        print(f"{title} the model, cross-validated, at thresholds {least.round(2)}")
        report(messages, scores > least)

    arrays = {name: weights.astype(np.float16) for name, weights in asdict(final).items()}
    np.savez_compressed(
        current_language().folder / WEIGHTS_FILE, fingerprint=fingerprint(), **arrays
    )


if __name__ == "__main__":
    typer.run(main)
