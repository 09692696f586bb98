"""What a student asks for when a step is not working for them.

None of these records anything, costs a try, moves a lesson on or gives an answer away.
"""

from dataclasses import replace
from itertools import count

from dialogue.commands import help, navigation
from dialogue.language.sentences import _, ngettext
from dialogue.language.wording import bullets, quote
from dialogue.lessons.schema.base import FACT
from dialogue.lessons.schema.step_parts import Asks, Marked
from dialogue.lessons.schema.steps import Choice, Do, Step, Write
from dialogue.practice.makers import problem
from dialogue.steps import kind_of
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.learning_record import own_words
from dialogue.turn.records import Answer, Run

_OTHER_PROBLEMS = 1_000_000  # added to a seed, so that an example is not the next problem too


def simpler(turn: TurnBuilder, _argument: str) -> None:
    """Say the step in easier words, and leave its buttons as they are."""
    if _stay_in_menu(turn):
        return
    turn.detail = on_show.subject(turn)
    if turn.kind == "lab":
        turn.say(
            _("This is the lab. You can't break anything here."),
            _("1. Change one thing.\n2. Train the model.\n3. Test it. What changed?"),
        )
    elif not turn.at_step:
        help.hint(turn, "")
    elif not _say_simply(turn):
        turn.say(_("I have no simpler wording for this step, but this may help."))
        help.hint(turn, "")


def another_example(turn: TurnBuilder, _argument: str) -> None:
    if _stay_in_menu(turn):
        return
    if turn.kind == "lab":
        turn.say(
            _(
                "Here is one to try. Train and test. Then give one {noun} the wrong label, train "
                "and test again, and compare the two runs.",
                noun=turn.lesson.data.noun,
            )
        )
    elif not turn.at_step:
        turn.say(_("The examples are inside the lessons and the practice."))
    elif turn.state.practice and turn.state.practice.skill:
        _work_another_problem(turn)
    elif kind_of(turn.step).give_example(turn, turn.step):
        return
    elif help.has_simpler(turn):
        turn.say(_("I have no other example for this step. Here it is in simpler words."))
        _say_simply(turn)
    else:
        turn.say(_("I have no other example for this step, but this may help."))
        help.hint(turn, "")


def repeat(turn: TurnBuilder, _argument: str) -> None:
    if not _stay_in_menu(turn):
        turn.say(_("Here it is again."))
        turn.detail, turn.fresh = on_show.subject(turn), True


def previous(turn: TurnBuilder, _argument: str) -> None:
    """Show the step before and its answer, to read only. Anywhere else, go back a level."""
    if turn.chat_state.pending or (turn.chat_state.in_menu and turn.attempt):
        navigation.cancel(turn, "")
        turn.fresh = True
    elif turn.attempt is None:
        turn.say(_("There is nothing before this."))
    elif turn.kind != "lesson":
        navigation.back(turn, "")
    elif turn.state.previous in turn.lesson.position:
        _look_back(turn, turn.lesson.step(turn.state.previous or ""))
        turn.say(_("**Back to where you are now.**"))
        turn.fresh = True
    elif turn.step is turn.lesson.steps[0]:
        turn.say(_("This is the first step, so there is nothing before it."))
    else:
        turn.say(_("I can't show the step before this one. Your answers are in your record."))
        turn.offer(_("My record"), "/record 1", minor=True)


def time_left(turn: TurnBuilder, _argument: str) -> None:
    practice = turn.state.practice if turn.attempt else None
    if turn.attempt is None:
        turn.say(_("You can stop a lesson at any time, and your place is saved."))
    elif practice and practice.is_review:
        left = len(practice.skills) - practice.done
        turn.say(ngettext("{n} problem to go.", "{n} problems to go.", left))
    elif practice or turn.state.step is None:
        turn.say(_("This has no end. Stop whenever you like: your work is saved."))
    elif turn.state.completed:
        turn.say(_("Nothing is left. You have finished this lesson!"))
    else:
        lesson, step = turn.lesson, turn.state.step
        turn.say(
            _(
                "You're on step {at} of {total}, with about {minutes} min to go. "
                "If you stop, your place is saved.",
                at=lesson.position[step] + 1,
                total=len(lesson.sequence) - 1,
                minutes=lesson.minutes_left(step),
            )
        )
    _stay_in_menu(turn)


def what_now(turn: TurnBuilder, _argument: str) -> None:
    if _stay_in_menu(turn):
        return
    if turn.at_step:
        turn.advise(kind_of(turn.step).instructions(turn))
        help.offer_simpler(turn)
    else:
        help.hint(turn, "")


def solution(turn: TurnBuilder, _argument: str) -> None:
    """Offer the answer on a button, since seeing it gives up the question."""
    if _stay_in_menu(turn):
        return
    step = turn.step if turn.at_step else None
    if isinstance(step, Marked):
        turn.say(_("I can show you, and it will count as skipped. Or try a hint: hints are free."))
        turn.offer(_("Show me the answer"), "/skip", minor=True)
    elif isinstance(step, Write) and step.ideas:
        turn.say(_("Your own words matter most, even a few. Or I can show you mine, and go on."))
        turn.offer(_("Show me one answer"), "/skip", minor=True)
    elif step and (step.lab_actions or turn.kind == "practice"):
        turn.say(_("I can do this step for you, or you can have a go."))
        turn.offer(_("Show me"), "/skip", minor=True)
    elif step and step.is_prediction:
        turn.say(_("That would spoil it! Any guess is fine, and you'll find out soon."))
    else:
        turn.say(_("There is no right answer to give here."))
        what_now(turn, "")


def stuck(turn: TurnBuilder, _argument: str) -> None:
    turn.say(_("That's OK. This is new, and getting stuck is part of learning it."))
    simpler(turn, "")
    if turn.at_step and not turn.chat_state.in_menu and not turn.step.is_last:
        help.offer_example(turn)
        turn.offer(_("Skip this one"), "/skip", minor=True)
    if turn.context.school.me().in_class:
        turn.offer(_("Ask my teacher"), "/teacher", minor=True)


def _stay_in_menu(turn: TurnBuilder) -> bool:
    """Offer the open menu or prompt again, and return whether there is one."""
    chat_state = turn.chat_state
    if chat_state.pending:
        turn.advise(_("Type your answer to my last question, or tap a button."))
    elif chat_state.in_menu and turn.attempt:
        turn.advise(_("Pick one of these. Tap it, or type what it says."))
    else:
        return False
    turn.offers += chat_state.offers
    turn.pending, turn.unconfirmed = chat_state.pending, chat_state.unconfirmed
    return True


def _say_simply(turn: TurnBuilder) -> bool:
    """Say the step's simpler wording, and return whether it has one."""
    text, question = kind_of(turn.step).simpler(turn, turn.step)
    turn.tell(text)
    turn.simpler_question = turn.fill(question)
    return bool(text or question)


def _work_another_problem(turn: TurnBuilder) -> None:
    """Solve a problem on the same skill, which has another answer."""
    practice, own = turn.state.practice, turn.step
    assert practice is not None
    assert practice.skill is not None
    assert isinstance(own, Choice)
    seeds = count(turn.state.seed + _OTHER_PROBLEMS + turn.chat_state.asking)
    others = (problem(practice.skill, practice.models, seed) for seed in seeds)
    other = next(other for other in others if other.answer != own.answer)
    answer = _("The answer: **{answer}**.", answer=other.answer)
    turn.say(_("**Another example**"), other.text, other.question, f"{answer} {other.explain}")
    turn.say(_("**Now back to yours.**"))
    turn.fresh = True


def _look_back(turn: TurnBuilder, step: Step) -> None:
    """Say what an earlier step said, and what the student did there."""
    records = [record for record in turn.history() if record.step == step.id]
    answers = [record for record in records if isinstance(record, Answer)]
    turn.say(_("**The step before**"), _as_it_was(turn, step, step.text))
    # The steps of the shared ending keep their questions in their kinds.
    asked = step.question if isinstance(step, Asks) else kind_of(step).simpler(turn, step).question
    turn.say(_as_it_was(turn, step, asked))
    if runs := [record for record in records if isinstance(record, Run)]:
        turn.say(bullets(f"{run.correct}/{run.total} ({run.conditions})" for run in runs[-3:]))
    if isinstance(step, Do):
        turn.say(_as_it_was(turn, step, step.after))
    if not answers:
        return
    last = answers[-1]
    if written := own_words(answers).get(step.id):
        turn.say(_("You wrote: {words}", words=quote(written, 300)))
        turn.offer(_("Change what I wrote"), f"/revise {step.id}", minor=True)
    elif last.verdict in ("skipped", "unsure"):
        turn.say(_("You went on without an answer."))
    elif step.is_prediction:
        guess = quote(last.answer, 200)
        turn.say(_("You predicted {guess}. A prediction stays as it was made.", guess=guess))
    else:
        turn.say(_("You answered {answer}.", answer=quote(last.answer, 200)))
    if isinstance(step, Marked):
        turn.say(_as_it_was(turn, step, step.explain))


def _as_it_was(turn: TurnBuilder, step: Step, wording: str) -> str:
    """Return the previous step's wording, with a gap for each fact that may have changed."""
    is_at_work = turn.step.lab_actions and (turn.state.tried or turn.state.tries)
    if is_at_work or (isinstance(step, Do) and wording != step.after):
        named_runs = turn.state.saved.keys() - {"run"}
        wording = FACT.sub(
            lambda fact: fact[0] if fact[1].partition(".")[0] in named_runs else "…", wording
        )
    return replace(turn.placeholders, step=step).fill(wording)
