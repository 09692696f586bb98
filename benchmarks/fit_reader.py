"""Fits the weights in dialogue/language/reader/verdict.py: python -m benchmarks.fit_reader DATA

DATA is as for short_answers.py. Neither its held-out half nor the test set plays any part.
"""

import random
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from benchmarks.reader import Answer, trials
from benchmarks.short_answers import read_rows, split
from bot.encoders import language_model
from dialogue.language.reader.evidence import Evidence, Rubric

Case = tuple[Evidence, int, bool]  # an answer's evidence, a claim's number, whether it is stated


def with_padding(answers: list[Answer]) -> Iterator[Answer]:
    """Each answer, and each beside a wrong one, so that length alone earns nothing."""
    chance = random.Random(1)
    padding = [answer for answer in answers if answer.kind in ("wrong", "junk")]
    for answer in answers:
        other = chance.choice([p.text for p in padding if p.question is answer.question])
        yield answer
        yield answer._replace(text=". ".join(chance.sample([answer.text, other], 2)))


def regression(
    names: list[str], rows: list[np.ndarray], truth: list[bool], caution: float = 1
) -> dict[str, float]:
    """A wrong yes costs `caution` times as much as a wrong no."""
    costs = {False: caution, True: 1}
    fitted = LogisticRegression(C=10, class_weight=costs, solver="newton-cholesky").fit(rows, truth)
    values = np.round([*fitted.coef_[0], *fitted.intercept_], 2).tolist()
    return dict(zip([*names, "base"], values, strict=True))


def fit_stated(cases: list[Case]) -> dict[str, float]:
    """Labels belong to answers, so fitting alternates with picking each answer's best clause."""
    names = list(cases[0][0].clause)
    cases = [case for case in cases if case[0].eligible[case[1]].any()]
    clauses = [
        np.array([e.clause[name][n] for name in names]).T[e.eligible[n]] for e, n, _ in cases
    ]
    weights = {name: float(name == "gist") for name in names}
    for _ in range(5):
        best = [rows[np.argmax(rows @ [weights[name] for name in names])] for rows in clauses]
        weights = regression(names, best, [stated for *_, stated in cases], caution=4)
    return weights


def fit_likely(cases: list[Case]) -> dict[str, float]:
    names = list(cases[0][0].whole)
    rows = [np.array([e.whole[name][n] for name in names]) for e, n, _ in cases]
    return regression(names, rows, [stated for *_, stated in cases])


def main(data: Path) -> None:
    labelled = read_rows(data)
    model = language_model.load()
    model.embed = cache(model.embed)  # type: ignore[method-assign]
    rubric = cache(partial(Rubric, model))

    written: list[Case] = []
    for _, answers in trials("development"):
        for answer in with_padding([answer for answer in answers if not answer.is_quoted]):
            claims = (*answer.question.ideas, *answer.question.misconceptions)
            if evidence := rubric(answer.question.text, claims).evidence(answer.text):
                written += [(evidence, n, c.id in answer.states) for n, c in enumerate(claims)]
    real: list[Case] = []
    for draw in range(3):
        ideas, rows, _ = split(labelled, draw)
        for row in rows:
            prepared = rubric(row["question"], (ideas[row["question_id"]],))
            if evidence := prepared.evidence(row["student_answer"]):
                real.append((evidence, 0, row["label"] == "correct"))

    print("_STATED =", fit_stated(written))
    print("_LIKELY =", fit_likely(real))


if __name__ == "__main__":
    typer.run(main)
