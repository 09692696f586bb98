"""The reader on SciEntsBank: real students' science answers, from SemEval-2013 Task 7.

Each question becomes one idea. The reference answer is what it says, and 12 labelled answers
from DATA are its examples and counterexamples. An answer is predicted correct if the idea is
confirmed or unsure. Predictions go to standard output as JSON Lines, and scores to standard error.

Files are JSON Lines with corpus, question_id, question, reference_answers, student_answer, label.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from sklearn.metrics import f1_score

from bot.encoders import entailment_model, language_model
from dialogue.language.reader import Reader
from dialogue.lessons.schema.rubric import Idea

Row = dict[str, Any]

EXAMPLES = 12


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        rows = [json.loads(line) for line in file if line.strip()]
    return [row for row in rows if row["corpus"] == "scientsbank"]


def split(rows: list[Row], draw: int) -> tuple[dict[str, Idea], list[Row], list[Row]]:
    """Each question's idea, then the other answers: those for fitting, and those held out.

    The two share no question. Each draw takes other answers as the examples.
    """
    questions = defaultdict(list)
    for row in rows:
        questions[row["question_id"]].append(row)
    ideas = {}
    halves: tuple[list[Row], list[Row]] = [], []
    for number, (question, answers) in enumerate(sorted(questions.items())):
        random.Random(question + "+" * draw).shuffle(answers)
        ideas[question] = _idea(answers[0]["reference_answers"][0], answers[:EXAMPLES])
        halves[number % 2].extend(answers[EXAMPLES:])
    return ideas, *halves


def _idea(reference: str, rows: list[Row]) -> Idea:
    return Idea(
        id="correct",
        says=reference,
        examples=tuple(row["student_answer"] for row in rows if row["label"] == "correct"),
        counterexamples=tuple(row["student_answer"] for row in rows if row["label"] != "correct"),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("answers", type=Path, nargs="?", help="to predict; else DATA's held-out")
    parser.add_argument("--draw", type=int, default=0, help="which random choice of examples")
    arguments = parser.parse_args()
    ideas, _, held_out = split(read_rows(arguments.data), arguments.draw)
    rows = read_rows(arguments.answers) if arguments.answers else held_out

    reader = Reader(language_model.load(), entailment_model.on_demand())
    for row in sorted(rows, key=lambda row: row["question_id"]):  # each rubric is prepared once
        idea = ideas.get(row["question_id"]) or _idea(row["reference_answers"][0], [])
        reading = reader.read(row["question"], [idea], [], row["student_answer"])
        row["confirmed"] = bool(reading.confirmed)
        row["predicted"] = "correct" if reading.confirmed or reading.unsure else "incorrect"
    for row in rows:
        shown = ("question_id", "student_answer", "label", "predicted", "confirmed")
        print(json.dumps({key: row.get(key) for key in shown}))

    if labelled := [row for row in rows if row.get("label")]:
        truth = [row["label"] == "correct" for row in labelled]
        predicted = [row["predicted"] == "correct" for row in labelled]
        score = f1_score(truth, predicted, average="macro")
        right = sum(row["confirmed"] and row["label"] == "correct" for row in labelled)
        wrong = sum(row["confirmed"] for row in labelled) - right
        print(
            f"macro-F1 {score:.3f} on {len(truth)} answers; confirmed {right}/{sum(truth)} correct "
            f"and {wrong}/{truth.count(False)} others",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main()
