"""A lesson on paper, made by playing it once from start to end.

A section is what one step puts on the worksheet, with what the key adds. Whatever the chat says
only after an answer is in the key alone, and results follow a prediction on a new page.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from core.lab import LabState
from dialogue.lab.context import LabContext
from dialogue.lab.grammar import read_command, run_script
from dialogue.language.wording import bold, capital, number
from dialogue.lessons.placeholders import Placeholders
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import (
    Asks,
    Choice,
    Do,
    Fill,
    Fork,
    Marked,
    Number,
    Predict,
    Step,
    Write,
)
from dialogue.steps import kind_of
from dialogue.steps.kind import named_option
from dialogue.steps.marked import MarkedKind
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.learning_record import LEVELS
from dialogue.turn.replies import Picture, Tap

_MOST_ROWS, _SAMPLE = 24, 9  # of a longer table, about so many rows are printed
_MOST_VISITS = 3  # to one step, in a lesson that goes round in a loop
_PREDICTION = re.compile(r"\$\{\s*prediction\.[^{}]*\}")
_TARGET = r" (?:one|an?|any|the|both|each|your)\b"  # of a tap, where “Tap water” has none
# A sentence about working the chat, such as “Tap one.” or “Stuck? Type /hint.”
_CHAT_ADVICE = re.compile(
    rf"(?:^|(?<=[.?!]) )(?:Tap(?:{_TARGET}| [^a-z])|(?:[^.?\n]{{1,20}}\? )?Type [“\"/])"
    r"(?:[^.\n]|\.\d)*\.?",
    re.MULTILINE,
)
_ON_PAPER = {"Tap": "Choose", "tap": "choose", "or type": "or write"}
_CHAT_VERB = re.compile(rf"\b(?:{'|'.join(_ON_PAPER)})(?={_TARGET})")


@dataclass
class Section:
    """Its wording switches bold on and off with `BOLD`."""

    part: str = ""
    text: str = ""
    picture: Picture | None = None
    new_page: bool = False
    # A question
    number: int = 0
    kind: str = ""
    question: str = ""
    options: list[str] = field(default_factory=list)
    lines: int = 0
    starter: str = ""
    # What the computer does
    results: list[str] = field(default_factory=list)
    result_picture: Picture | None = None
    after: str = ""
    # For the key
    answer: str = ""
    explain: str = ""
    remarks: dict[str, list[str]] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class DataTable:
    headings: list[str]
    rows: list[list[str]]
    total: int  # of which `rows` may be a sample


@dataclass(frozen=True, slots=True)
class Worksheet:
    lesson: Lesson
    table: DataTable
    sections: list[Section]

    @property
    def pictures(self) -> list[Picture]:
        both = ((it.picture, it.result_picture) for it in self.sections)
        return [picture for pair in both for picture in pair if picture]


def make_worksheet(lesson: Lesson) -> Worksheet:
    return _worksheet(_PREDICTION.sub("Look back at your prediction.", lesson.stored))


@lru_cache(maxsize=4)
def _worksheet(stored: str) -> Worksheet:
    lesson = Lesson.from_stored(stored)
    student = InMemoryChat({lesson.key: lesson})
    student.type(f"/lesson {lesson.key}")
    sections: list[Section] = []
    visits: Counter[str] = Counter()
    while lesson.position[(step := _chat(student).step).id] < len(lesson.steps):
        if visits[step.id] == _MOST_VISITS:
            break
        visits[step.id] += 1
        sections += _play(student, step, visits)
    sections += _ending(_chat(student))
    for section in sections:
        _reword(section)
    _lay_out(sections)
    return Worksheet(lesson, _table(lesson), sections)


def _chat(student: InMemoryChat) -> TurnBuilder:
    return TurnBuilder(student, student.seat, student.attempt)


def _play(student: InMemoryChat, step: Step, visits: Counter[str]) -> list[Section]:
    """Write the step down, and leave it."""
    turn = _chat(student)
    fill = turn.fill
    kind_of(step).introduce(turn, step)
    section = Section(step.part or "", fill(step.text), turn.picture)
    section.hints = list(map(fill, step.hints))
    if isinstance(step, Fork):
        path = min(step.options, key=lambda it: visits[it.next or turn.lesson.after(step)])
        section.after = fill(path.feedback)
        section.explain = (
            f"On screen, students choose here: “{fill(step.question)}” "
            f"The worksheet follows “{fill(path.text)}”."
        )
        student.send(Tap(student.reply.buttons[step.options.index(path)].data))
        return [section]
    if isinstance(step, Asks):
        section.kind, section.question = step.kind, fill(step.question)
    if isinstance(step, Do):
        return _work(student, step, section)
    _ask(turn, step, section)
    student.type("/skip")  # which leaves the lab just as a right answer does
    return [section]


def _ask(turn: TurnBuilder, step: Step, section: Section) -> None:
    fill, marking = turn.fill, kind_of(step)
    if isinstance(step, Marked) and isinstance(marking, MarkedKind):
        section.answer, section.explain = marking.solution(turn, step), fill(step.explain)
    if isinstance(step, Choice | Predict):
        texts = {f"={option.id}": fill(option.text) for option in step.options}
        section.options = [texts[it.action] for it in turn.seat.offers if it.action in texts]
    match step:
        case Predict(outcome=outcome) if outcome:
            section.answer = fill(named_option(turn, outcome, step.options).text)
        case Choice():
            wrong = (it for it in step.options if fill(it.text) != section.answer)
            section.remarks["If they chose"] = [
                fill(f"**{it.text}** — {it.feedback}") for it in wrong
            ]
        case Number() | Fill():
            section.lines = 1
            mistakes = step.mistakes.items()
            section.remarks["If they wrote"] = [fill(f"**{it}** — {why}") for it, why in mistakes]
            if isinstance(step, Fill):
                others = [
                    fill(f"For {best}: {', '.join(rest)}") for best, *rest in step.answers if rest
                ]
                section.remarks["Also accept"] = others
        case Write():
            section.lines, section.starter = 4, fill(step.starter)
            section.answer = fill(step.explain)
            section.remarks["A good answer says"] = [fill(it.says) for it in step.ideas]
            section.remarks["Mistaken ideas to look for"] = [
                fill(it.says) for it in step.misconceptions
            ]


def _work(student: InMemoryChat, step: Do, section: Section) -> list[Section]:
    """Take the step's actions for the student. One that must be got right becomes a question."""
    turn = _chat(student)
    fill = turn.fill
    labels = {fill(it.do): fill(it.label or capital(it.do)) for it in step.actions}
    solution = fill(step.solution or step.actions[0].do)
    others = [it for it in labels if it != solution and _is_complete(turn.lab, it)]
    for command in [*others[: 0 if step.until else step.times - 1], solution]:
        effects = run_script(_chat(student).lab, [command, *map(fill, step.then)])
        told = (it.text if it.trial or it is effects[-1] else it.brief or it.text for it in effects)
        choice = f"We chose: {bold(labels.get(command, command))}" if len(labels) > 1 else ""
        section.results.append("\n".join(filter(None, [choice, *told])))
        section.result_picture = effects[-1].picture
        student.type("/skip" if command == solution else f"/{command}")
    section.after = Placeholders(turn.lesson, _chat(student).state, step).fill(step.after)
    if not step.until or (len(labels) == 1 and solution in labels):
        return [section]

    asked = replace(section, kind="try", results=[], result_picture=None, after="")
    asked.answer = labels.get(solution, f"For example: {solution}")
    if solution in labels:
        asked.options = [label for it, label in labels.items() if _is_complete(turn.lab, it)]
    else:
        asked.lines = 2
        asked.remarks["The computer's result"] = section.results
    return [asked, Section(kind="outcome", results=section.results, after=section.after)]


def _is_complete(lab: LabContext, text: str) -> bool:
    command = read_command(lab, text)
    return command is not None and not command.missing


def _ending(turn: TurnBuilder) -> list[Section]:
    ending, fill = turn.lesson.ending, turn.fill
    feeling = Section("Looking back", question="How do you feel about explaining this lesson?")
    feeling.options = [level.text for level in LEVELS]
    feeling.remarks = {
        "For a student who needs another explanation": list(map(fill, ending.another)),
        "For one who can explain with help": [fill(ending.worked)],
    }
    return [
        feeling,
        Section(question=fill(ending.own_example), lines=3),
        Section(question="What is one thing that you will do or find out next?", lines=2),
    ]


def _reword(section: Section) -> None:
    """On paper there is nothing to tap or type. A question keeps every one of its sentences."""
    section.text, section.after = (
        _CHAT_ADVICE.sub("", it).strip() for it in (section.text, section.after)
    )
    if section.kind == "do":
        section.question = _CHAT_ADVICE.sub("", section.question).strip()
    section.question = _CHAT_VERB.sub(lambda verb: _ON_PAPER[verb[0]], section.question)


def _lay_out(sections: list[Section]) -> None:
    # Several tries in a row share one turn of the page, with their outcomes after it.
    for place in reversed(range(len(sections))):
        while [it.kind for it in sections[place : place + 2]] == ["outcome", "try"]:
            sections.insert(place + 1, sections.pop(place))
            place += 1
    questions = (it for it in sections if it.question and it.kind != "do")
    for place, section in enumerate(questions, 1):
        section.number = place
    is_open = False
    drawn: list[Picture] = []
    for section, following in pairwise(sections):
        if section.kind in ("predict", "try") or section.results:
            section.new_page = is_open and bool(section.results)
            is_open = not section.results
        # Paper is dear: a result is drawn once, and not where the next picture shows as much.
        if following.picture or section.result_picture in drawn:
            section.result_picture = None
        elif section.result_picture:
            section.picture = None
            drawn.append(section.result_picture)


def _table(lesson: Lesson) -> DataTable:
    """The examples as given. Only training gives its labels away."""
    data, lab = lesson.data, LabContext(lesson, LabState())
    examples = data.dataset.examples
    if len(examples) > _MOST_ROWS:
        training = [it for it in examples if it.split == "training"]
        by_label = ([it for it in training if it.label == label.id] for label in data.labels)
        examples = tuple(it for its in by_label for it in its[: _SAMPLE // len(data.labels) or 1])
    features = [f"{it.name} ({it.unit})" if it.unit else it.name for it in data.features]
    rows = [
        [
            it.id,
            *map(number, it.values),
            lab.label(it.label) if it.label and it.split == "training" else "?",
            capital(lab.set_name(it.split)).removesuffix(" set"),
        ]
        for it in examples
    ]
    headings = [data.noun, *features, "known answer", "set"]
    return DataTable(list(map(capital, headings)), rows, len(data.dataset.examples))
