"""Steps where the student works the lab, and lab commands that come at any other moment.

A lesson's later wording rests on its earlier actions, so only the step's own actions may change
the lab. Anything else gets the reason, and the free lab is there for it.
"""

import re
from contextlib import suppress
from dataclasses import replace

from core.evaluation import Trial
from dialogue.lab import actions, grammar
from dialogue.lab.context import Refusal
from dialogue.lab.grammar import Command, read_command, run_script
from dialogue.language.answers.digits import tidy
from dialogue.language.answers.numbers import numbers_at_start
from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.language.wording import bold, capital
from dialogue.lessons.placeholders import UnknownFact
from dialogue.lessons.schema.steps import Do, Predict
from dialogue.steps.free_lab import ask_for_rest
from dialogue.steps.kind import Behaviour, give_hint
from dialogue.turn import on_show
from dialogue.turn.builder import Chat

_LEAD_IN = re.compile(r"^\s*(try|put it|place it)\b", re.IGNORECASE)
MOST_MISSES = 2  # before the tutor offers to show how


class Doing(Behaviour[Do]):
    how = "Tap a button, or type what it says."

    def ask(self, chat: Chat, step: Do) -> None:
        chat.say(bold(chat.scope.fill(step.question)))
        left = list(step.actions)
        if chat.state.tried:
            pairs = zip(left, _commands(chat, step), strict=True)
            left = [action for action, it in pairs if _key(it) not in chat.state.tried]
        if chat.state.tries >= MOST_MISSES or not left:
            chat.offer("Show me", "/skip")
        for action in left:
            text = chat.scope.fill(action.do)
            chat.offer(chat.scope.fill(action.label or capital(text)), f"/{text}")

    def answer(self, chat: Chat, step: Do, text: str) -> bool:
        commands = _commands(chat, step)
        if is_unsure(text):
            self.hint(chat, step)
            return True
        if is_onward(text) and len(commands) == 1:
            return self.attempt(chat, step, commands[0])
        # The end of a command is enough here: "4" for "threshold 4", "test" for "move A2 test".
        text = _LEAD_IN.sub("", text)
        starts = (it for c in commands for it in (c.verb.name, c.text.rpartition(" ")[0]) if it)
        for start in dict.fromkeys(starts):
            begun, typed = (read_command(chat.bench, it) for it in (start, f"{start} {text}"))
            adds = begun and typed and len(typed.values) > len(begun.values) and not typed.unread
            is_in_doubt = typed and typed.doubt and numbers_at_start(tidy(text))
            if typed and (adds or is_in_doubt) and self.attempt(chat, step, typed):
                return True
        return False

    def skip(self, chat: Chat, step: Do) -> None:
        chat.say("Let me show you.")
        solution = step.solution or step.actions[0].do
        self._perform(chat, step, chat.scope.fill(solution))
        self._finish(chat, step)

    def attempt(self, chat: Chat, step: Do, typed: Command) -> bool:
        """Carry out a command, if it is one that this step is waiting for."""
        command = _permitted(chat, step, typed)
        if command is None:
            return False
        if command.missing:
            ask_for_rest(chat, command)
            return True
        if not self._perform(chat, step, command.text):
            chat.tell(step.otherwise)
            chat.update(tries=chat.state.tries + 1)
            give_hint(chat, step)
        elif len({*chat.state.tried, _key(command)}) >= step.times:
            self._finish(chat, step)
        else:
            chat.update(tried=tuple(dict.fromkeys([*chat.state.tried, _key(command)])))
        return True

    def _perform(self, chat: Chat, step: Do, text: str) -> bool:
        """Whether the action did what the step needs."""
        before = chat.state.lab
        effects = run_script(chat.bench, [text, *map(chat.scope.fill, step.then)])
        for place, effect in enumerate(effects):
            if step.brief:
                text = effect.brief or ("" if place else effect.text)
                effect = replace(effect, text=text, picture=None)
            elif 0 < place < len(effects) - 1 and not effect.trial:
                effect = replace(effect, text=effect.brief)
            chat.apply(effect)
        works = all(chat.scope.holds(fact, value) for fact, value in step.until.items())
        if step.on_copy:
            chat.update(lab=before, copy_model=chat.state.lab.trained)
        return works

    def _finish(self, chat: Chat, step: Do) -> None:
        if step.save:
            chat.update(saved=chat.state.saved | {step.save: chat.scope.trial("run")})
        chat.tell(step.after)
        chat.advance()


def work_in_lesson(chat: Chat, command: Command) -> None:
    """Respond to a lab command at any step of a lesson."""
    step, bench, command = chat.step, chat.bench, _in_a_lesson(command)
    if isinstance(step, Do) and Doing().attempt(chat, step, command):
        return
    if command.verb in (grammar.TRY, grammar.CONFUSION) and not (
        isinstance(step, Predict) or step.suppose
    ):
        _look(chat, command)
    elif command.verb in (grammar.TEST, grammar.VALIDATE):
        effect = command.perform(bench)
        if not any(_repeats(effect.trial, earlier) for earlier in chat.state.saved.values()):
            raise Refusal("Not yet: seeing that test now would spoil it. First, this:")
        chat.show(effect)  # it shows nothing new, so it is not a further run
    elif command.verb is grammar.TRAIN:
        if bench.lab.trained is None or bench.lab.model_is_stale(bench.dataset):
            raise Refusal("Not yet: the lesson has a step before training. First, this:")
        raise Refusal("The model is trained on these examples already, and would not change.")
    elif command.verb in (grammar.TRY, grammar.CONFUSION):
        raise Refusal("Not yet: that could give the answer away. First, this:")
    else:
        chat.say(
            "The lesson changes one thing at a time, so that you can see what caused what. "
            "In the lab you can try anything, and your place here is kept."
        )
        chat.offer("Open the lab", f"/lab {chat.lesson.key}", minor=True)


def _look(chat: Chat, command: Command) -> None:
    """Try a point or show a confusion table, neither of which changes anything."""
    if command.missing:
        ask_for_rest(chat, command)
    elif command.verb is grammar.CONFUSION and (trial := on_show.run(chat, "")):
        chat.show(actions.confusion_of(chat.bench, trial, on_show.run_warning(chat, trial)))
    else:
        chat.show(command.perform(chat.bench))
        if on_show.model(chat, "") != chat.state.lab.trained:
            chat.say("That is your own model, and not the one from the last experiment.")


def _in_a_lesson(command: Command) -> Command:
    """A lesson keeps no list of changes, so there to undo is to restore."""
    return replace(command, verb=grammar.RESTORE) if command.verb is grammar.UNDO else command


def _commands(chat: Chat, step: Do) -> list[Command]:
    commands = []
    for action in step.actions:
        command = read_command(chat.bench, chat.scope.fill(action.do))
        if command is None or command.unread:
            raise UnknownFact(f"“{action.do}” is not a lab command.")
        commands.append(_in_a_lesson(command))
    return commands


def _permitted(chat: Chat, step: Do, typed: Command) -> Command | None:
    """The step's action that a command means: in full, in part, or by having the same effect."""
    commands = _commands(chat, step)
    if any(command.missing and command.starts(typed) for command in commands):
        return typed
    if len(meant := [command for command in commands if typed.starts(command)]) == 1:
        return typed if typed.doubt else meant[0]
    if typed.missing:
        return typed if meant else None
    with suppress(Refusal):
        lab = typed.perform(chat.bench).lab
        for command in commands:
            if not command.missing and chat.state.lab != lab == command.perform(chat.bench).lab:
                return command
    return None


def _key(command: Command) -> str:
    """The same for every spelling of one action."""
    return " ".join([command.verb.name, *(str(getattr(it, "id", it)) for it in command.values)])


def _repeats(trial: Trial | None, earlier: Trial) -> bool:
    return trial is not None and replace(trial, data=earlier.data, reused=earlier.reused) == earlier
