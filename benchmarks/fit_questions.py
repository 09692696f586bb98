"""Fits the weights in dialogue/turn/likeliest.py: python -m benchmarks.fit_questions

Each question of asked.csv is matched by a bank that has seen none of its writer's questions.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks.fit_safeguarding import remembered_meanings
from benchmarks.places import arrivals
from bot.system.lesson_files import load_lessons
from dialogue.language.bank.asked import Asked, read_asked
from dialogue.language.bank.entries import read_entries
from dialogue.language.bank.matching import Bank, Match
from dialogue.language.meaning import Meanings, no_meanings
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.likeliest import matches_at
from dialogue.turn.place import Place

FOLDS = 8
_CAUTION = 0.05  # against large weights

Case = tuple[Asked, list[Match]]


def unseen(meanings: Meanings) -> Iterator[tuple[Bank, list[Asked]]]:
    """Yield banks that each lack some writers' questions, with those questions."""
    entries, asked = read_entries(), read_asked()
    for fold in range(FOLDS):
        bank = Bank(entries, [question for question in asked if question.writer % FOLDS != fold])
        bank.study(meanings)
        yield bank, [question for question in asked if question.writer % FOLDS == fold]


def cases(meanings: Meanings) -> Iterator[Case]:
    chat_at = arrivals(load_lessons(), meanings)

    @cache
    def place(lesson: str, step: str) -> Place:
        chat = chat_at(lesson, step)
        return Place.of(TurnBuilder(chat, chat.chat_state, chat.attempt))

    for bank, asked in unseen(meanings):
        for question in asked:
            if question.wants != ("define",):
                here = place(question.lesson, question.step)
                yield question, matches_at(bank, here, question.text, meanings)


def fit(examples: Sequence[Case]) -> dict[str, float]:
    """Return the weights under which a wanted entry, or else no entry, is likeliest."""
    names = list(examples[0][1][0].measures)
    # A row for each question, and a column for each match. The last column is for no entry.
    shape = len(examples), 1 + max(len(matches) for _, matches in examples)
    measures, is_wanted = np.zeros((*shape, len(names))), np.zeros(shape, bool)
    unused = np.zeros(shape)
    for row, (question, matches) in enumerate(examples):
        unused[row, len(matches) : -1] = -np.inf
        for column, match in enumerate(matches):
            measures[row, column] = [match.measures[name] for name in names]
            is_wanted[row, column] = match.entry.id in question.wants
    is_wanted[:, -1] = ~is_wanted.any(axis=1)

    def loss(weights: Any) -> tuple[float, Any]:
        chances = softmax(measures @ weights + unused, axis=1)
        right = (chances * is_wanted).sum(axis=1, keepdims=True)
        slope = np.tensordot(chances - chances * is_wanted / right, measures)
        return _CAUTION * weights @ weights - np.log(right).sum(), slope + 2 * _CAUTION * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    chances = softmax(measures @ weights + unused, axis=1)[:, :-1]
    is_right = is_wanted[np.arange(len(examples)), chances.argmax(axis=1)]
    for least in (0, 0.6, 0.7, 0.8, 0.9):
        is_said = chances.max(axis=1) >= least
        right, wrong = (is_said & is_right).mean(), (is_said & ~is_right).mean()
        print(f"From a chance of {least}: {right:.1%} get a wanted entry, and {wrong:.1%} another")
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def main() -> None:
    print("_WITH_THE_MODEL =", fit(list(cases(remembered_meanings()))))
    print("_BY_WORDS =", fit(list(cases(no_meanings))))


if __name__ == "__main__":
    main()
