"""A student's own questions in mid-lesson. Each is answered at no cost, or handed on."""

import re

from core.examples import Point
from core.training import Setup
from dialogue.commands import help
from dialogue.lab.cautions import stale_warning
from dialogue.lab.context import LabContext
from dialogue.lab.models import MODEL_FACTS, explain
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import FILLERS, respell, words
from dialogue.lessons.schema.lesson import Word
from dialogue.lessons.schema.steps import Asks
from dialogue.steps import at_free_text
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder

MOST_HANDED_ON = 500  # characters of a question that a button passes to the teacher

_OPENER = r"(um+ |er+ |so |but |wait |sorry |please |hey |ok )*"
_LOST = re.compile(
    rf"{_OPENER}((i |im |i am )?(still |really |just |so )?"
    r"((dont|do not) (get|understand)( (it|this|that|the question))?|confused|lost)"
    r"|huh|what|wdym|what do (i do|you mean)( now| here)?|what now|explain( it| that| again)*"
    r"|(just )?(tell me|whats|what is) the answer"
    r"|(this|that|it) (makes no sense|doesnt make sense|is confusing))"
)
_ASKING = re.compile(
    rf"{_OPENER}((whats|wats|whys|hows)|(what|wat|wot|why|y|how|where|who|when|which) "
    r"(is|are|was|were|does|do|did|didnt|doesnt|isnt|can|cant|would|should|will|come)"
    r"|(can|could) (you|u)|define|explain|meaning of|remind me|tell me"
    r"|i (dont|do not) (know|get|understand) what)\b.*|(\w+ ){1,2}meaning|why( (type )?\w+)?"
)
_ABOUT_A_MEANING = frozenset(
    "what whats wat wats wot does do mean means meaning by you u a define explain again remind me "
    "tell can could dont not know get understand word exactly even wait sorry but hey ok".split()
)
_ABOUT_A_PREDICTION = re.compile(r"\b(why|y|how come)\b")
_WHERE = re.compile(
    r"\b(whats|(what|where) (is|are)) (the|my|its) (\w+ ){0,2}(cent(re|er)s?|threshold)"
    r"( (of|for)( \w+){1,3}| now)?$"
)
_PREDICTING = frozenset(
    "say said says predict predicted pick picked choose chose wrong called".split()
)
_LEARNED = frozenset("centre centres center centers threshold boundary line".split())
_MOST_WORDS = 16  # anything longer is taken for an answer


def answer_question(turn: TurnBuilder, text: str) -> bool:
    """Respond if the text is a question to the tutor, and say whether it was."""
    said = words(text)
    line = " ".join(said)
    if len(said) > _MOST_WORDS or _is_from_the_lesson(turn, said):
        return False
    if _LOST.fullmatch(line):
        turn.say("No problem. Let's look again.")
        help.hint(turn, "")
        turn.fresh = True
        return True
    if not _ASKING.fullmatch(line):
        return False
    if turn.kind == "lab":
        turn.detail = on_show.subject(turn)  # it stays on show, for the next question
    if not (_define(turn, said) or _explain_model(turn, text) or _explain_prediction(turn, said)):
        if at_free_text(turn) and "?" not in text:
            return False
        hand_on(turn, text)
    return True


def hand_on(turn: TurnBuilder, question: str) -> None:
    turn.say("I can't answer that one. I only know the lesson's key words and your own results.")
    if turn.context.school.me().in_class:
        turn.offer("Send it to my teacher", f"/teacher {question[:MOST_HANDED_ON]}", minor=True)
    else:
        turn.say("It would be a good one to ask a teacher.")
    if turn.attempt and turn.lesson.words:
        turn.offer("Key words", "/words", minor=True)


def _is_from_the_lesson(turn: TurnBuilder, said: list[str]) -> bool:
    """An option or the question itself, typed back, is for the step to read."""
    wordings = [offer.label for offer in turn.seat.offers]
    if turn.at_step and isinstance(turn.step, Asks):
        wordings += [turn.step.question, *(it.text for it in turn.step.listed_options)]
    line = " ".join(said)
    known = (" ".join(words(wording)) for wording in wordings)
    return any(line == it or (len(said) > 5 and line in it) for it in known)


def _define(turn: TurnBuilder, said: list[str]) -> bool:
    topic = [word for word in said if word not in _ABOUT_A_MEANING and word not in FILLERS]
    lessons = [*([turn.lesson] if turn.attempt else []), *turn.context.lessons.values()]
    found: dict[str, Word] = {}
    for entry in (entry for lesson in lessons for entry in lesson.words):
        name = words(entry.word)
        if name and all(_is_named(word, name, topic) for word in name):
            found.setdefault(" ".join(name), entry)
    # "What is the best label for A2?" names a key word, but does not ask what it means.
    extra = len(topic) - sum(len(name.split()) for name in found)
    if not found or extra > (2 if "difference" in topic else 1) or said[0] in ("why", "y"):
        return False
    turn.say(help.definitions(found.values()))
    if {*MODEL_FACTS, "model"} & found.keys() and (model := _model_meant(turn, "")):
        turn.say(on_show.describe(turn, model))
    return True


def _is_named(word: str, name: list[str], topic: list[str]) -> bool:
    """Whether the topic holds this word of a key word's name, however it is spelt or ended."""
    if f"{word}s" in topic or any(respell(typed, name) == word for typed in topic):
        return True
    return len(word) > 7 and any(typed.startswith(word[:-2]) for typed in topic)


def _explain_model(turn: TurnBuilder, text: str) -> bool:
    """Say why a centre or a threshold is where it is, or just where that is."""
    said = words(text)
    if not _LEARNED.intersection(said) or not (model := _model_meant(turn, text)):
        return False
    examples = {example.id.casefold() for example in turn.lab.examples} - {"a", "i"}
    if _PREDICTING.intersection(said) or examples.intersection(said[1:]):
        return False
    is_why = _ABOUT_A_PREDICTION.search(" ".join(said))
    if not is_why and not _WHERE.search(" ".join(said)):
        return False
    turn.say(on_show.describe(turn, model))
    if is_why and model.threshold is not None:
        turn.say("It was set by hand. Training would work one out from the labelled examples.")
    elif is_why:
        turn.say("Training works it out from the labelled examples, so it follows their labels.")
        turn.say(explain(turn.lab, model).training_working())
    return True


def _model_meant(turn: TurnBuilder, text: str) -> Setup | None:
    """The model on show, unless the text gives the threshold of another that the student made."""
    if turn.attempt is None:
        return None
    shown, named = on_show.model(turn, on_show.subject(turn)), numbers_in(text)
    made = [shown, turn.state.lab.trained, *(trial.model for trial in turn.state.saved.values())]
    for setup in filter(None, made if named else ()):
        if explain(turn.lab, setup).is_named_by(named):
            return setup
    return shown


def _explain_prediction(turn: TurnBuilder, said: list[str]) -> bool:
    if turn.attempt is None or not _ABOUT_A_PREDICTION.search(" ".join(said)):
        return False
    lab, about = turn.lab, on_show.subject(turn)
    trial = on_show.run(turn, about)
    results = trial and lab.results(trial)
    named = [it for it in (results.examples if results else ()) if it.id.casefold() in said[1:]]
    labels = [it for it in lab.dataset.labels if said[-1] in words(f"{it} {lab.label(it)}")]
    if not (named or labels or _PREDICTING.intersection(said) or len(said) == 1):
        return False
    if point := on_show.point(turn, about):
        turn.say(_because(lab, lab.trained, "Your point", point), stale_warning(lab))
        turn.detail = about
    elif trial and results:
        candidates = [*named, *results.wrong, *results.examples]
        fitting = [it for it in candidates if it in named or results.predictions[it.id] in labels]
        example = (fitting or candidates)[0]
        point = results.model.point(trial.reading(example))
        which = "your last" if trial == turn.state.saved.get("run") else "that"
        turn.say(f"In {which} run: {_because(lab, trial.model, example.id, point)}")
        turn.say(on_show.run_warning(turn, trial))
        turn.detail = about if about.startswith("run") else "run"
    else:
        turn.say("Your model hasn't predicted anything yet. Ask me again once you have tested it.")
    return True


def _because(lab: LabContext, setup: Setup, name: str, point: Point) -> str:
    explainer = explain(lab, setup)
    has = lab.measured(point, explainer.model.features)
    return f"{name} has {has}. {explainer.reason(point)}"
