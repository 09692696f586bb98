"""Why the student's own model is as it is, and why it said what it did."""

from core.examples import Point
from core.training import Setup
from dialogue.lab.cautions import run_warning, stale_warning
from dialogue.lab.context import LabContext
from dialogue.lab.models import explain
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import words
from dialogue.language.language import Pattern, Words, WordSet
from dialogue.language.sentences import _
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder


class ExplainingWords(Words):
    topic = "explaining"
    asks_why: Pattern
    asks_where: Pattern
    learned: WordSet
    predicting: WordSet
    not_names: WordSet


def explain_own_model(turn: TurnBuilder, text: str) -> bool:
    """Answer a question about the model or its run, and say whether it was one."""
    if turn.kind == "lab":
        turn.detail = on_show.subject(turn)  # it stays on show, for the next question
    return _explain_model(turn, text) or _explain_prediction(turn, words(text))


def _explain_model(turn: TurnBuilder, text: str) -> bool:
    """Say why a centre or a threshold is where it is, or just where that is."""
    known, said = turn.language.words(ExplainingWords), words(text)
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
    known = turn.language.words(ExplainingWords)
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
