"""Playing a lesson through with the real model, to find what reading it cannot.

At each step the student makes every move there is: each button, the right answer, wrong answers,
hints, detail and a skip. Moves that leave the lab alike lead on as one path.
"""

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence

from core.lab import LabState
from dialogue.lab.context import LabContext, Refusal
from dialogue.lab.grammar import read_command, run_script
from dialogue.lessons.authoring.rules import unexplained, untypable
from dialogue.lessons.faults import FieldPath, Problem, shown
from dialogue.lessons.placeholders import Placeholders, UnknownFact
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import Choice, Do, End, Fill, Fork, Number, Predict, Step, Write
from dialogue.steps import kind_of
from dialogue.steps.kind import named_option
from dialogue.steps.marked import MOST_TRIES, NOT_SURE, MarkedKind
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.replies import MAX_CAPTION, MAX_REPLY, Reply, Tap, Text
from dialogue.turn.routing import respond
from dialogue.turn.state import Offer

Move = Sequence[str | Offer]  # words to type and buttons to tap, until the step is left

# Choices multiply, so each step is played from at most this many different labs.
_MOST_VISITS, _MOST_VISITS_IF_LARGE = 40, 4
_CUT = "\n…\n"


class _Stuck(Exception):
    def __init__(self, step: str, cause: Exception) -> None:
        self.step, self.cause = step, cause


def play(lesson: Lesson) -> list[Problem]:
    player = _Player(lesson)
    player.play()
    return [*player.problems.values(), *_reference_problems(lesson)]


class _Player:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.problems: dict[Hashable, Problem] = {}
        self._waiting: deque[InMemoryChat] = deque()
        self._seen: set[Hashable] = set()
        self._visits: Counter[Hashable] = Counter()

    def play(self) -> None:
        student = InMemoryChat({self.lesson.key: self.lesson})
        try:
            self._act(student, f"/lesson {self.lesson.key}")
            self._queue(student)
        except _Stuck as stuck:
            self._failed(stuck.step, stuck.cause)
        while self._waiting:
            self._visit(self._waiting.popleft())
        if not self.problems and not self._visits["end", 0]:
            self._report(self.lesson.steps[-1].id, (), "No path through the lesson ends.")

    def _queue(self, student: InMemoryChat) -> None:
        state = _chat(student).state
        tries = state.tries if state.step == "confidence" else 0
        key = state.step, state.tried, tries, state.lab, tuple(state.saved.items())
        place = state.step, len(state.tried) + tries
        most = _MOST_VISITS_IF_LARGE if self.lesson.is_large else _MOST_VISITS
        if key not in self._seen and self._visits[place] < most:
            self._seen.add(key)
            self._visits[place] += 1
            self._waiting.append(student)

    def _visit(self, student: InMemoryChat) -> None:
        turn = _chat(student)
        step = turn.step
        try:
            for path, message in _step_problems(student):
                self._report(step.id, path, message)
            moves = list(_moves(turn))
        except Exception as error:
            self._failed(step.id, error)
            return
        for move in moves:
            for choice in (0, -1):
                try:
                    if not self._try(student.copy(), step, move, choice):
                        break
                except _Stuck as stuck:
                    self._failed(stuck.step, stuck.cause)

    def _try(self, student: InMemoryChat, step: Step, move: Move, choice: int) -> bool:
        """Make a move. True if it left something open, which the button at `choice` settled."""
        was_open = False
        for action in move:
            self._act(student, action)
            while student.seat.pending:
                was_open = True
                try:
                    self._act(student, _main_offers(student)[choice])
                except _Stuck as stuck:
                    if isinstance(stuck.cause, Refusal):
                        return True  # a student's own poor choice, which they can make again
                    raise
            if _chat(student).step is not step:
                self._expect(Placeholders(self.lesson, _chat(student).state, step))
                break
        self._queue(student)
        return was_open

    def _act(self, student: InMemoryChat, action: str | Offer) -> None:
        # A real turn puts a refusal into words and goes on, so a draft is made first to see one.
        draft = _chat(student)
        here = draft.state.step if draft.attempt else None
        draft.tapped = isinstance(action, Offer)
        try:
            respond(draft, action if isinstance(action, str) else action.action)
            here = draft.step.id
            if isinstance(action, str):
                student.send(Text(action))
            else:
                student.send(Tap(student.reply.buttons[student.seat.offers.index(action)].data))
        except Exception as error:
            raise _Stuck(here or self.lesson.steps[0].id, error) from error
        if message := _too_long(student.reply):
            self._report(draft.step.id, (), message, kind="length")

    def _expect(self, placeholders: Placeholders) -> None:
        for fact, value in placeholders.step.expect.items():
            try:
                if placeholders.holds(fact, value):
                    continue
                given = shown(placeholders.fill(f"${{{fact}}}"))
                message = f"You expect {fact} to be {shown(value)}, but the model gives {given}."
            except (UnknownFact, Refusal) as error:
                message = str(error)
            self._report(placeholders.step.id, ("expect", fact), message, kind="expect")

    def _failed(self, step: str, error: Exception) -> None:
        match error:
            case UnknownFact():
                message = str(error)
            case Refusal():
                message = f"The lab refuses a command here: {error}"
            case _:
                message = f"The tutor fails at this step, with {error!r}."
        self._report(step, (), message)

    def _report(self, step: str, path: FieldPath, message: str, kind: str = "") -> None:
        """Of the problems of one `kind` at a place, only the first is kept."""
        index = self.lesson.position[step]
        place = ("steps", index, *path) if index < len(self.lesson.steps) else ("ending",)
        self.problems.setdefault((place, kind or message), (place, message))


def _chat(student: InMemoryChat) -> TurnBuilder:
    return TurnBuilder(student, student.seat, student.attempt)


def _main_offers(student: InMemoryChat | TurnBuilder) -> list[Offer]:
    return [offer for offer in student.seat.offers if not offer.minor]


def _moves(turn: TurnBuilder) -> Iterator[Move]:
    step, fill = turn.step, turn.fill
    if isinstance(step, End):
        return
    yield from ([offer] for offer in _main_offers(turn))
    yield ["/detail", *["/hint"] * len(step.hints), "/skip"]
    yield ["/skip"]
    if isinstance(marking := kind_of(step), MarkedKind):
        yield [marking.solution(turn, step)]
        yield [NOT_SURE] * MOST_TRIES
    match step:
        case Choice():
            right = named_option(turn, step.answer, step.options)
            yield [fill(next(it for it in step.options if it is not right).text)] * MOST_TRIES
        case Number():
            yield from ([fill(wrong)] * MOST_TRIES for wrong in [*step.mistakes, "-987654"])
        case Fill():
            yield from ([wrong.split(",")[0]] * MOST_TRIES for wrong in step.mistakes)
        case Write():
            yield ["It learns from the labelled examples.", "And then we test it."]


def _step_problems(student: InMemoryChat) -> Iterator[Problem]:
    """What depends on the student's lab as they reach the step."""
    turn = _chat(student)
    step, fill = turn.step, turn.fill
    focus = step.picture and step.picture.focus
    if focus and all(example.id != focus for example in turn.lab.examples):
        yield ("picture",), f"There is no example {shown(focus)} to single out."
    if isinstance(step, Choice | Predict | Fork):
        yield from untypable([fill(option.text) for option in step.options])
    if isinstance(step, Choice):
        yield from unexplained(step, named_option(turn, step.answer, step.options))
    if isinstance(step, Write):  # any of these may be said, so each must be sayable
        for idea in step.ideas:
            fill(f"{idea.says} {idea.opposite} {idea.follow_up}")
        for misconception in step.misconceptions:
            fill(f"{misconception.says} {misconception.reply}")
    marking = kind_of(step)
    if isinstance(step, Number | Fill) and isinstance(marking, MarkedKind):
        answer = marking.solution(turn, step)
        if not (mark := marking.mark(turn, step, answer)) or not mark.is_right:
            yield (), f"A student who types the answer, {shown(answer)}, is not marked right."
    if isinstance(step, Do):
        if turn.state.tried and [it.action for it in _main_offers(turn)] == ["/skip"]:
            yield ("times",), "“times” asks for more different actions than this step has."
        solution = fill(step.solution or step.actions[0].do)
        if (command := read_command(turn.lab, solution)) and command.missing:
            yield (), f"{shown(solution)} is unfinished, so a skip needs a complete “solution”."
        elif step.until:
            for effect in run_script(turn.lab, [solution, *map(fill, step.then)]):
                turn.apply(effect)
            if not all(turn.placeholders.holds(*wanted) for wanted in step.until.items()):
                yield ("until",), f"The solution, {shown(solution)}, does not bring this about."


def _too_long(reply: Reply) -> str:
    advice = "It includes the feedback on the step before. Shorten it, or add a “tell” step."
    length = len(reply.text.encode("utf-16-le")) // 2
    if _CUT in reply.text and len(reply.text) > MAX_REPLY // 3:
        return f"A message here is over Telegram's {MAX_REPLY:,} characters. {advice}"
    if reply.picture and length > MAX_CAPTION:
        return (
            f"A message here has {length:,} characters, and with a picture Telegram holds "
            f"{MAX_CAPTION}. {advice}"
        )
    return ""


def _reference_problems(lesson: Lesson) -> Iterator[Problem]:
    for index, reference in enumerate(lesson.references.runs if lesson.references else ()):
        path = ("references", "runs", index, "do")
        try:
            if run_script(LabContext(lesson, LabState()), reference.do)[-1].trial is None:
                yield path, "These commands have to end in a test."
        except Refusal as refusal:
            yield path, f"The lab refuses a command here: {refusal}"
