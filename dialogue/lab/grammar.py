"""The lab's commands, and reading one from a student's or an author's words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from core.examples import Split
from core.lab import Untrained
from dialogue.lab import actions, quantities, slots
from dialogue.lab.context import Effect, LabContext, Refusal
from dialogue.lab.parsing import Parser, Values
from dialogue.lab.slots import Slot, name_at_start, tokens
from dialogue.language.answers.digits import tidy
from dialogue.language.answers.words import respell
from dialogue.lessons.schema.data import Data

_GLUE = frozenset(
    "to as the a an of by on in into at for with and is it my set model label labels "
    "from new all again now them please t x point results sensor".split()
)
_MAX_LENGTH = 1500  # enough to name twenty features
_SETS: tuple[Split, ...] = ("training", "validation", "test")


@dataclass(frozen=True, eq=False)
class Verb:
    label: str  # its button
    spellings: str  # separated by commas, the usual one first
    act: Callable[..., Effect]
    # Given the values read so far, since a later part may depend on an earlier one.
    slots: Callable[[LabContext, Values], Sequence[Slot]] = lambda *_: ()
    suits: Callable[[Data], object] = lambda _: True

    @property
    def name(self) -> str:
        return self.spellings.partition(",")[0]


def _add(lab: LabContext, *values: Any) -> Effect:
    width = len(lab.data.features)
    return actions.add(lab, values[:width], *values[width:])


def _add_slots(lab: LabContext, _: Values) -> list[Slot]:
    point = [quantities.measurement(lab, column) for column in range(len(lab.data.features))]
    return [*point, slots.label(lab), slots.split(lab, *_SETS, "spare", optional=True)]


def _shift(lab: LabContext, *values: Any) -> Effect:
    return actions.shift(lab, values[0] if len(values) > 1 else 0, values[-1])


def _shift_slots(lab: LabContext, values: Values) -> list[Slot]:
    if len(lab.data.features) == 1:
        return [quantities.offset(lab, 0)]
    # Only the feature tells which unit and size the amount should have.
    return [slots.feature(lab), *(quantities.offset(lab, column) for column in values[:1])]


TRAIN = Verb("Train", "train,fit,retrain,refit", actions.train)
VALIDATE = Verb("Validate", "validate", actions.validate)
TEST = Verb(
    "Test",
    "test,retest,run test",
    actions.test,
    lambda lab, _: [slots.split(lab, *_SETS, optional=True)],
)
TRY = Verb(
    "Try a point",
    "try",
    actions.try_point,
    lambda lab, _: [quantities.measurement(lab, column) for column in lab.model.features],
)
SHIFT = Verb("Shift a measurement", "shift", _shift, _shift_slots)
CONFUSION = Verb("Confusion table", "confusion,confusion table", actions.confusion)
RELABEL = Verb(
    "Relabel",
    "relabel,re label,mislabel,label,give,change",
    actions.relabel,
    lambda lab, _: [slots.example(lab), slots.label(lab)],
)
STANDARDISE = Verb(
    "Standardise",
    "standardise,standardize,scale",
    actions.standardise,
    lambda lab, _: [slots.switch(lab)],
    suits=lambda data: "standardised" in data.classifier.settings and len(data.features) > 1,
)
RESTORE = Verb(
    "Restore the data",
    "restore,reset,undo all,undo everything",
    actions.restore,
    lambda lab, _: [slots.example(lab, optional=True)],
)
# The free lab keeps the changes that this takes back. Anywhere else, it restores.
UNDO = replace(
    RESTORE,
    label="Undo the last change",
    spellings="undo,put it back,undo that,undo last,undo last change,undo the last change,"
    "undo my last change",
)
VERBS = (
    TRAIN,
    VALIDATE,
    TEST,
    TRY,
    RELABEL,
    Verb(
        "Remove a label",
        "unlabel,remove",
        actions.unlabel,
        lambda lab, _: [slots.example(lab)],
    ),
    Verb("Add an example", "add,add example,add an example", _add, _add_slots),
    Verb(
        "Move between sets",
        "move,put,place",
        actions.move,
        lambda lab, _: [slots.example(lab), slots.split(lab, *_SETS, "spare")],
    ),
    Verb(
        "Choose features",
        "features,feature,choose features,use",
        actions.features,
        lambda lab, _: [slots.features(lab)],
        suits=lambda data: len(data.features) > 1,
    ),
    STANDARDISE,
    Verb(
        "Set the threshold",
        "threshold,set threshold,set the threshold,t",
        actions.train,
        lambda lab, _: [quantities.measurement(lab, lab.features[0], "Which threshold?")],
        suits=lambda data: "threshold" in data.classifier.settings,
    ),
    SHIFT,
    Verb(
        "Misread one example",
        "nudge,misread",
        actions.nudge,
        lambda lab, _: [slots.example(lab), quantities.offset(lab, lab.features[0])],
    ),
    Verb(
        "Hold out a group",
        "hold out,holdout",
        actions.hold_out,
        lambda lab, _: [slots.group(lab)],
        suits=lambda data: len(data.dataset.groups) > 1,
    ),
    Verb("Copy the training rows", "duplicate,copy rows", actions.duplicate),
    CONFUSION,
    Verb(
        "Ask for a dispatch",
        "dispatch",
        actions.dispatch,
        lambda lab, _: [slots.example(lab)],
        suits=lambda data: data.checks,
    ),
    Verb(
        "Make a check",
        "check",
        actions.check,
        lambda lab, _: [slots.check(lab)],
        suits=lambda data: data.checks,
    ),
    UNDO,
    RESTORE,
)
_SPELLINGS = {tokens(spelling): verb for verb in VERBS for spelling in verb.spellings.split(",")}
_FIRST_WORDS = {spelling[0] for spelling in _SPELLINGS}


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    values: Values
    text: str  # the words that were understood, which more words can be added to
    missing: Slot | None = None
    unread: str = ""  # the word where reading stopped
    doubt: str = ""  # what to say of a number that could not be settled

    def starts(self, other: "Command") -> bool:
        """Whether the other command has this verb, and every value that this one gives."""
        pairs = zip(self.values, other.values, strict=False)
        is_within = len(self.values) <= len(other.values) and all(a in (None, b) for a, b in pairs)
        return self.verb is other.verb and is_within

    def perform(self, lab: LabContext) -> Effect:
        return _perform(self.verb, lab, self.values)


def find_verb(text: str) -> tuple[Verb, str] | None:
    """The verb that the text starts with, and the rest of it, made tidy."""
    text = tidy(text[:_MAX_LENGTH])
    for first in tokens(text)[:1]:
        text = text.replace(first, respell(first, _FIRST_WORDS), 1)
    return name_at_start(text, _SPELLINGS)


# A class sends the same few commands to the same few labs, so most have been read before.
@lru_cache(maxsize=384)
def read_command(lab: LabContext, text: str) -> Command | None:
    """As much of a command as the text gives, or None if it starts with no verb."""
    found = find_verb(text)
    if found is None:
        return None
    verb, said = found
    if not verb.suits(lab.data):
        raise Refusal(f"“{verb.label}” does not apply to this data and its model.")
    with _needing_a_model():
        return _fill(lab, verb, said)


def run_script(lab: LabContext, script: Iterable[str]) -> list[Effect]:
    """Perform an author's commands one after another."""
    effects = []
    for text in script:
        command = read_command(lab, text)
        if command is None or command.missing or command.unread:
            raise Refusal(f"“{text}” is not a complete lab command.")
        effects.append(command.perform(lab))
        lab = LabContext(lab.lesson, effects[-1].lab)
    return effects


@lru_cache(maxsize=384)
def _perform(verb: Verb, lab: LabContext, values: Values) -> Effect:
    with _needing_a_model():
        return verb.act(lab, *values)


def _fill(lab: LabContext, verb: Verb, said: str) -> Command:
    data, wanted = lab.data, verb.slots(lab, ())
    glue = _GLUE.union(tokens(data.noun), tokens(data.nouns))
    if not any(slot.is_number for slot in wanted) and verb is not SHIFT:
        # Beside a number a feature's name or unit has a meaning, so it is never passed over.
        glue = glue.union(*(tokens(f"{feature.name} {feature.unit}") for feature in data.features))
    parsed = Parser(partial(verb.slots, lab), glue).parse(said)
    text = " ".join([verb.name, *parsed.words])
    return Command(verb, parsed.values, text, parsed.missing, parsed.unread, parsed.doubt)


@contextmanager
def _needing_a_model() -> Iterator[None]:
    try:
        yield
    except Untrained:
        raise Refusal("There is no model yet. It has to be trained first.") from None
