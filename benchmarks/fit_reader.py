"""Fits the reader's weights: python -m benchmarks.fit_reader DATA

The last are for second_opinion.py, which builds on those of verdict.py, so run it again after
changing those. DATA is as for short_answers.py. Its held-out half plays no part.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from benchmarks.reader import DEVELOPMENT, TEACHERS, TUNING, Answer, trials
from benchmarks.short_answers import read_rows, split
from bot.encoders import entailment_model, language_model
from dialogue.language.reader.evidence import Evidence, Rubric
from dialogue.language.reader.second_opinion import measures
from dialogue.language.reader.verdict import idea_scores
from dialogue.lessons.schema.rubric import Idea, Misconception

Case = tuple[Evidence, int, bool]  # an answer's evidence, a claim's number, whether it is stated


def with_padding(answers: list[Answer]) -> Iterator[Answer]:
    """Each answer, and each beside a wrong one, so that length alone earns nothing."""
    chance = random.Random(1)
    padding = [answer for answer in answers if answer.kind in ("wrong", "junk")]
    for answer in answers:
        other = chance.choice([p for p in padding if p.question is answer.question])
        text = ". ".join(chance.sample([answer.text, other.text], 2))
        yield answer
        yield answer._replace(text=text, states=answer.states | other.states)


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
    weights = {name: float(name == "ridge") for name in names}
    for _ in range(5):
        best = [rows[np.argmax(rows @ [weights[name] for name in names])] for rows in clauses]
        weights = regression(names, best, [stated for *_, stated in cases], caution=4)
    return weights


def fit_likely(cases: list[Case]) -> dict[str, float]:
    names = list(cases[0][0].whole)
    rows = [np.array([e.whole[name][n] for name in names]) for e, n, _ in cases]
    return regression(names, rows, [stated for *_, stated in cases])


def fit_second_opinion(rubric: Callable[..., Rubric]) -> dict[str, float]:
    entails, rows, truth = cache(entailment_model.on_demand()), [], []
    for _title, answers in [*trials(DEVELOPMENT), *[*trials(TUNING), *trials(TEACHERS)] * 3]:
        for answer in (answer for answer in answers if not answer.is_quoted):
            text, ideas, misconceptions = answer.question
            if evidence := rubric(text, (*ideas, *misconceptions)).evidence(answer.text):
                for number, score in enumerate(idea_scores(evidence, len(ideas))):
                    if found := measures(entails, evidence, number, ideas[number], score):
                        rows.append(found)
                        truth.append(ideas[number].id in answer.states)
    return regression([*rows[0]], [np.array([*row.values()]) for row in rows], truth, caution=4)


def main(data: Path) -> None:
    labelled = read_rows(data)
    rubric = cache(partial(Rubric, language_model.load()))

    written: dict[type, list[Case]] = {Idea: [], Misconception: []}
    # The other answers are fewer, and less like the rubrics' examples, as a class's will be.
    for title, answers in [*trials(DEVELOPMENT), *[*trials(TUNING), *trials(TEACHERS)] * 3]:
        if title.startswith("four-examples"):
            continue  # they show how it does with rubrics that it has never seen
        if title == "other subjects":
            answers *= 2  # they are few, and their ideas are the narrowest
        for answer in with_padding([answer for answer in answers if not answer.is_quoted]):
            claims = (*answer.question.ideas, *answer.question.misconceptions)
            if evidence := rubric(answer.question.text, claims).evidence(answer.text):
                for number, claim in enumerate(claims):
                    written[type(claim)].append((evidence, number, claim.id in answer.states))
    real: list[Case] = []
    for draw in range(3):
        ideas, rows, _ = split(labelled, draw)
        for row in rows:
            prepared = rubric(row["question"], (ideas[row["question_id"]],))
            if evidence := prepared.evidence(row["student_answer"]):
                real.append((evidence, 0, row["label"] == "correct"))

    print("_IDEA =", fit_stated(written[Idea]))
    print("_MISCONCEPTION =", fit_stated(written[Misconception]))
    print("_LIKELY =", fit_likely(real))
    print("_WEIGHTS =", fit_second_opinion(rubric))


if __name__ == "__main__":
    typer.run(main)
