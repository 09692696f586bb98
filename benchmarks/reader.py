"""The reader's accuracy and speed on labelled answers: python -m benchmarks.reader [ANSWERS]"""

import argparse
import csv
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import yaml

from bot.encoders import entailment_model, language_model
from bot.system.lesson_files import load_lessons
from dialogue.language.reader import Reader, Reading
from dialogue.lessons.schema.rubric import Idea, Misconception
from dialogue.lessons.schema.steps import Write

FOLDER = Path(__file__).parent / "answers"
DEVELOPMENT = FOLDER / "development.csv"
TUNING = FOLDER / "tuning.csv"
TEACHERS = FOLDER / "teachers-questions.csv"
TRAINING = FOLDER / "training" / TEACHERS.name

C = TypeVar("C", Idea, Misconception)


class Question(NamedTuple):
    text: str
    ideas: tuple[Idea, ...]
    misconceptions: tuple[Misconception, ...]


Questions = Mapping[tuple[str, str], Question]  # by lesson and step


class Answer(NamedTuple):
    question: Question
    kind: str  # right, partial, wrong, confused or junk
    states: set[str]
    text: str

    @property
    def is_quoted(self) -> bool:
        """Whether the rubric has it word for word, so that reading it proves little."""
        claims = (*self.question.ideas, *self.question.misconceptions)
        quoted = {text.lower() for c in claims for text in (*c.examples, *c.counterexamples)}
        return self.text.lower().rstrip(".") in quoted


def lesson_questions() -> Questions:
    return {
        (lesson.id, step.id): Question(step.prompt, step.ideas, step.misconceptions)
        for lesson in load_lessons().values()
        for step in lesson.steps
        if isinstance(step, Write)
    }


def _questions_in(path: Path) -> Questions:
    return {
        (lesson, step): Question(
            f"{rubric['question']}\n{rubric.get('starter', '')}",
            tuple(map(Idea.model_validate, rubric["ideas"])),
            tuple(map(Misconception.model_validate, rubric["misconceptions"])),
        )
        for lesson, steps in yaml.safe_load(path.read_text("utf-8")).items()
        for step, rubric in steps.items()
    }


def _with_only(question: Question, examples: Mapping[str, Sequence[str]]) -> Question:
    """Return as much as a teacher might write: four examples a claim, and no counterexamples."""

    def cut_down(claim: C) -> C:
        four = tuple(examples.get(claim.id, claim.examples)[:4])
        return claim.model_copy(update={"examples": four, "counterexamples": ()})

    ideas, misconceptions = map(cut_down, question.ideas), map(cut_down, question.misconceptions)
    return Question(question.text, tuple(ideas), tuple(misconceptions))


def _rubrics(folder: Path) -> Iterator[tuple[str, Questions]]:
    lessons = lesson_questions()
    yield "the lessons", lessons
    yield "their first four examples", {key: _with_only(q, {}) for key, q in lessons.items()}
    for path in sorted(folder.glob("four-examples-*.yaml")):
        written = yaml.safe_load(path.read_text("utf-8"))
        yield (
            path.stem,
            {
                (lesson, step): _with_only(lessons[lesson, step], examples)
                for lesson, steps in written.items()
                for step, examples in steps.items()
            },
        )
    yield "other subjects", _questions_in(FOLDER / "other-subjects.yaml")
    for path in folder.glob("teachers-questions.yaml"):
        yield "teachers' own questions", _questions_in(path)


def trials(path: Path) -> Iterator[tuple[str, list[Answer]]]:
    """Yield a file's answers under each kind of rubric, with its title."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for title, questions in _rubrics(path.parent):
        answers = [
            Answer(question, row["kind"], set(row["states"].split()), row["answer"])
            for row in rows
            if (question := questions.get((row["lesson"], row["step"])))
        ]
        if answers:
            yield title, answers


def outcomes(answer: Answer, reading: Reading) -> Iterator[tuple[str, bool]]:
    """Yield each measure that this answer counts towards, and whether it holds."""
    for idea in answer.question.ideas:
        confirmed = idea.id in reading.confirmed
        if idea.id in answer.states:
            yield "stated ideas confirmed", confirmed
            yield "stated ideas confirmed or unsure", confirmed or idea.id in reading.unsure
        else:
            yield "unstated ideas confirmed", confirmed
            yield "unstated ideas unsure", idea.id in reading.unsure
    if answer.kind in ("wrong", "confused", "junk"):
        praised = not answer.states.issuperset(reading.confirmed)
        yield "wrong, confused or junk answers with an unstated idea confirmed", praised
    if answer.kind == "right":
        yield "right answers given a misconception", bool(reading.misconceptions)
    for misconception in answer.question.misconceptions:
        stated = "stated" if misconception.id in answer.states else "unstated"
        yield f"{stated} misconceptions noticed", misconception.id in reading.misconceptions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?", default=TUNING)
    parser.add_argument("--errors", action="store_true", help="also print each misread answer")
    arguments = parser.parse_args()
    if not arguments.answers.is_file():
        parser.error(f"there is no file {arguments.answers}")
    reader = Reader(language_model.load(), entailment_model.on_demand())
    for title, answers in trials(arguments.answers):
        for question in {answer.question for answer in answers}:
            reader.read(*question, "")
        counts: Counter[tuple[str, bool]] = Counter()
        costs = []
        for answer in answers:
            start = time.process_time()
            reading = reader.read(*answer.question, answer.text)
            costs.append(1000 * (time.process_time() - start))
            counts.update(outcomes(answer, reading))
            found = {*reading.confirmed, *reading.misconceptions}
            if arguments.errors and found != answer.states:
                missed, added = sorted(answer.states - found), sorted(found - answer.states)
                print(f"{answer.text!r}: missed {missed}, added {added}")
        quoted = sum(answer.is_quoted for answer in answers)
        print(f"{title}: {len(answers)} answers, {quoted} quoted in the rubric")
        for measure in sorted({measure for measure, _ in counts}):
            hits, total = counts[measure, True], counts[measure, True] + counts[measure, False]
            print(f"  {measure}: {hits}/{total} ({hits / total:.1%})")
        print(f"  CPU: mean {np.mean(costs):.1f} ms, p95 {np.percentile(costs, 95):.1f} ms")


if __name__ == "__main__":
    main()
