"""A student's own questions in mid-lesson. Each is answered at no cost, or handed on."""

from core.examples import Point
from core.training import Setup
from dialogue.commands import help
from dialogue.lab.cautions import run_warning, stale_warning
from dialogue.lab.context import LabContext
from dialogue.lab.models import MODEL_FACTS, explain
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import common_words, respell, words
from dialogue.language.language import Pattern, Words, WordSet
from dialogue.language.sentences import _
from dialogue.lessons.schema.lesson import Word
from dialogue.lessons.schema.steps import Asks
from dialogue.steps import at_free_text
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder

MOST_HANDED_ON = 500  # characters of a question that a button passes to the teacher
_MOST_WORDS = 16  # anything longer is taken for an answer


class QuestionWords(Words):
    topic = "questions"
    lost: Pattern
    asking: Pattern
    about_a_meaning: WordSet
    comparing: WordSet
    model: WordSet
    why: WordSet
    asks_why: Pattern
    asks_where: Pattern
    learned: WordSet
    predicting: WordSet
    not_names: WordSet


def answer_question(turn: TurnBuilder, text: str) -> bool:
    """Respond if the text is a question to the tutor, and say whether it was."""
    known, said = turn.language.words(QuestionWords), words(text)
    line = " ".join(said)
    if len(said) > _MOST_WORDS or _is_from_the_lesson(turn, said):
        return False
    if known.lost.fullmatch(line):
        turn.say(_("No problem. Let's look again."))
        help.hint(turn, "")
        turn.fresh = True
        return True
    if not known.asking.fullmatch(line):
        return False
    if turn.kind == "lab":
        turn.detail = on_show.subject(turn)  # it stays on show, for the next question
    if not (_define(turn, said) or _explain_model(turn, text) or _explain_prediction(turn, said)):
        if at_free_text(turn) and "?" not in text:
            return False
        hand_on(turn, text)
    return True


def hand_on(turn: TurnBuilder, question: str) -> None:
    turn.say(_("I can't answer that one. I only know the lesson's key words and your own results."))
    if turn.context.school.me().in_class:
        turn.offer(_("Send it to my teacher"), f"/teacher {question[:MOST_HANDED_ON]}", minor=True)
    else:
        turn.say(_("It would be a good one to ask a teacher."))
    if turn.attempt and turn.lesson.words:
        turn.offer(_("Key words"), "/words", minor=True)


def _is_from_the_lesson(turn: TurnBuilder, said: list[str]) -> bool:
    """Whether this is an option or the question typed back, which is for the step to read."""
    wordings = [offer.label for offer in turn.chat_state.offers]
    if turn.at_step and isinstance(turn.step, Asks):
        wordings += [turn.step.question, *(option.text for option in turn.step.listed_options)]
    line = " ".join(said)
    lines = (" ".join(words(wording)) for wording in wordings)
    return any(line == known or (len(said) > 5 and line in known) for known in lines)


def _define(turn: TurnBuilder, said: list[str]) -> bool:
    known = turn.language.words(QuestionWords)
    ignored = known.about_a_meaning | common_words().fillers
    topic = [word for word in said if word not in ignored]
    lessons = [*([turn.lesson] if turn.attempt else []), *turn.context.lessons.values()]
    found: dict[str, Word] = {}
    for entry in (entry for lesson in lessons for entry in lesson.words):
        name = words(entry.word)
        if name and all(_is_named(word, name, topic) for word in name):
            found.setdefault(" ".join(name), entry)
    # "What is the best label for A2?" names a key word, but does not ask what it means.
    extra = len(topic) - sum(len(name.split()) for name in found)
    if not found or extra > (2 if known.comparing & {*topic} else 1) or said[0] in known.why:
        return False
    turn.say(help.definitions(found.values()))
    if {*MODEL_FACTS, *known.model} & found.keys() and (model := _model_meant(turn, "")):
        turn.say(on_show.describe(turn, model))
    return True


def _is_named(word: str, name: list[str], topic: list[str]) -> bool:
    """Whether the topic holds this word of a key word's name, however it is spelt or ended."""
    plural = word + common_words().plural_ending
    if plural in topic or any(respell(typed, name) == word for typed in topic):
        return True
    return len(word) > 7 and any(typed.startswith(word[:-2]) for typed in topic)


def _explain_model(turn: TurnBuilder, text: str) -> bool:
    """Say why a centre or a threshold is where it is, or just where that is."""
    known, said = turn.language.words(QuestionWords), words(text)
    if not known.learned.intersection(said) or not (model := _model_meant(turn, text)):
        return False
    examples = {example.id.casefold() for example in turn.lab.examples} - known.not_names
    if known.predicting.intersection(said) or examples.intersection(said[1:]):
        return False
    is_why = known.asks_why.search(" ".join(said))
    if not is_why and not known.asks_where.search(" ".join(said)):
        return False
    turn.say(on_show.describe(turn, model))
    if is_why and model.threshold is not None:
        turn.say(_("It was set by hand. Training would work one out from the labelled examples."))
    elif is_why:
        turn.say(_("Training works it out from the labelled examples, so it follows their labels."))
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
    known = turn.language.words(QuestionWords)
    if turn.attempt is None or not known.asks_why.search(" ".join(said)):
        return False
    lab, about = turn.lab, on_show.subject(turn)
    trial = on_show.run(turn, about)
    results = trial and lab.results(trial)
    tested = results.examples if results else ()
    named = [example for example in tested if example.id.casefold() in said[1:]]
    labels = [name for name in lab.dataset.labels if said[-1] in words(f"{name} {lab.label(name)}")]
    if not (named or labels or known.predicting.intersection(said) or len(said) == 1):
        return False
    if point := on_show.point(turn, about):
        turn.say(_because(lab, lab.trained, _("Your point"), point), stale_warning(lab))
        turn.detail = about
    elif trial and results:
        candidates = [*named, *results.wrong, *results.examples]
        labelled = [example for example in candidates if results.predictions[example.id] in labels]
        example = (named or labelled or candidates)[0]
        point = results.model.point(trial.reading(example))
        is_last = trial == turn.state.saved.get("run")
        which = _("In your last run:") if is_last else _("In that run:")
        turn.say(f"{which} {_because(lab, trial.model, example.id, point)}")
        turn.say(run_warning(lab, trial))
        turn.detail = about if about.startswith("run") else "run"
    else:
        turn.say(
            _("Your model hasn't predicted anything yet. Ask me again once you have tested it.")
        )
    return True


def _because(lab: LabContext, setup: Setup, name: str, point: Point) -> str:
    explainer = explain(lab, setup)
    measured = lab.measured(point, explainer.model.features)
    has = _("{name} has {measurements}.", name=name, measurements=measured)
    return f"{has} {explainer.reason(point)}"
