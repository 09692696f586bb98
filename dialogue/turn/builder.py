"""Collects what one turn says, records and changes. It lives only while the turn is taken."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar, cast

from dialogue.lab.cautions import cautions
from dialogue.lab.context import Effect, LabContext, Refusal
from dialogue.lab.reports import run_summary
from dialogue.language.language import Language
from dialogue.language.reply_markup import ADVICE, QUESTION, excerpt, unmarked, without_marks
from dialogue.language.safeguarding import Risk
from dialogue.language.sentences import BOLD, _
from dialogue.language.wording import bold, clip, paragraphs
from dialogue.lessons.placeholders import Placeholders
from dialogue.lessons.schema.base import FACT, plain
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.skills import SKILL_NAMES
from dialogue.lessons.schema.step_parts import Asks
from dialogue.lessons.schema.steps import Challenge, Step
from dialogue.lessons.translation import translated
from dialogue.practice.makers import problem
from dialogue.projects.lesson import lesson_on
from dialogue.projects.snapshots import DatasetChange, Outline, Snapshot
from dialogue.school.context import Move, Request
from dialogue.school.progress import LessonProgress
from dialogue.turn.attempts import project_stage
from dialogue.turn.context import TakenAs, Turn, TurnContext
from dialogue.turn.records import Answer, AnswerKind, Record, Run, Verdict
from dialogue.turn.replies import (
    MAX_LABEL,
    MAX_REPLY,
    Button,
    Picture,
    ProgressBar,
    Reply,
    Stop,
    Thumbnail,
    Upload,
)
from dialogue.turn.state import (
    Attempt,
    AttemptState,
    ChatState,
    Listening,
    Offer,
    Paste,
    ProjectState,
)
from dialogue.turn.translated_context import TranslatedContext, translated_attempt

T = TypeVar("T")


class TurnBuilder:
    def __init__(
        self, context: TurnContext, chat_state: ChatState, attempt: Attempt | None
    ) -> None:
        self.context: TurnContext = TranslatedContext(context)
        self.language = context.language
        self.chat_state = chat_state
        self.attempt = attempt and translated_attempt(attempt)
        self.heard = ""
        self.tapped = False
        self.taken_as: TakenAs = "command"
        self.earlier_taken_as: TakenAs | None = None
        self.fresh = False  # the student has just arrived at this step, so show all of it
        self.picture: Picture | None = None
        self.detail = ""  # what `/detail` should explain
        self.simpler_question = ""  # asked in place of the step's own
        self.pending = ""
        self.unconfirmed: tuple[str, ...] = ()
        self.in_menu = False
        self.placeholder = ""
        self.paste: Paste | None = None
        self.risk: Risk | None = None  # in what they typed, whatever else it is taken as
        self.listening: Listening | None = None
        self.shows_personal_code = False
        self.document: int | None = None
        self.is_card = False
        self.upload: Upload | None = None
        self.thumbnails: tuple[Thumbnail, ...] = ()
        self.path: tuple[Stop, ...] = ()
        self.numbered: tuple[str, ...] = ()
        self.answered = ""
        self.greeting = ""  # said before everything else
        self.again_in: Language | None = None  # the reply is to be their place, shown in this
        self.read_again = ""  # or else the answer to these words, read in that language
        self.move: Move | None = None
        self.requests: list[Request] = []
        self.records: list[Record] = []
        self.records_for: int | None = None  # their attempt, if it may not be the current one
        self.offers: list[Offer] = []
        self.examples_file: int | None = None
        self.worked_out: dict[tuple[object, str], Any] = {}  # by `once_for_a_text`
        self._paragraphs: list[str] = []
        self._dataset_changes: list[DatasetChange] = []
        self._snapshots: dict[int | None, Snapshot] = {}  # by attempt, with this turn's changes

    # Where the student is

    @property
    def current(self) -> Attempt:
        assert self.attempt is not None, "only asked inside a lesson or a lab"
        return self.attempt

    @property
    def kind(self) -> str | None:
        return self.attempt.kind if self.attempt else None

    @property
    def in_lab(self) -> bool:
        """Whether the student experiments freely: in a lesson's lab, or in a project."""
        return self.kind in ("lab", "project")

    @property
    def at_step(self) -> bool:
        """Whether the student is in a lesson, or at a practice problem."""
        return self.attempt is not None and self.attempt.state.step is not None

    @property
    def lesson(self) -> Lesson:
        """In the student's language, if we have it. Its `language` says what it is in."""
        return translated(self.current.lesson)

    @property
    def lesson_or_first(self) -> Lesson:
        has_lesson = self.kind not in (None, "project")
        return self.lesson if has_lesson else next(iter(self.context.lessons.values()))

    @property
    def state(self) -> AttemptState:
        return self.current.state

    @property
    def step(self) -> Step:
        state = self.state
        if state.practice and state.practice.challenge:
            return Challenge(id=state.practice.challenge)
        if state.practice and state.practice.skill:
            return problem(state.practice.skill, state.practice.models, state.seed)
        assert state.step is not None, "only asked at a step"
        return self.lesson.step(state.step)

    @property
    def project(self) -> ProjectState:
        assert self.state.project is not None, "only asked in a project"
        return self.state.project

    @property
    def snapshot(self) -> Snapshot:
        """The project's examples as they stand."""
        if (id := self.current.id) not in self._snapshots:
            stored = None if id is None else self.context.snapshot(id)
            self._snapshots[id] = stored or Snapshot(Outline(self.project.kind))
        return self._snapshots[id]

    @property
    def lab(self) -> LabContext:
        if self.state.project is None:
            return LabContext(self.lesson, self.state.lab)
        if not any(self.snapshot.labels_in_use):
            raise Refusal(_("Your project needs some labelled examples first."))
        return LabContext(lesson_on(self.snapshot), self.state.lab)

    @property
    def placeholders(self) -> Placeholders:
        return Placeholders(self.lesson, self.state, self.step)

    def history(self, attempt: Attempt | None = None) -> Sequence[Record]:
        """Return the records of an attempt, or else of the current one, with those of this turn."""
        id = (attempt or self.current).id
        stored = () if id is None else self.context.records(id)
        is_this_turns = id == (self.records_for or (self.attempt and self.attempt.id))
        return [*stored, *self.records] if is_this_turns else stored

    def progress_in(self, lesson: Lesson) -> LessonProgress:
        return self.context.progress().get(lesson.key, LessonProgress())

    # Moving

    def enter(self, attempt: Attempt) -> None:
        if attempt.is_slow:
            self.context.need_time()
        self.attempt = attempt
        self.fresh = True

    def update(self, **changes: Any) -> None:
        self.attempt = Attempt(self.current.id, self.lesson, replace(self.state, **changes))

    def advance(self, to: str | None = None) -> None:
        moved: dict[str, Any]
        if practice := self.state.practice:
            practice = replace(practice, done=practice.done + 1)
            moved = {"step": practice.step, "practice": practice, "seed": self.state.seed + 1}
        else:
            step = to or self.lesson.after(self.step)
            moved = {"step": step, "completed": self.lesson.step(step).is_last}
            moved["previous"] = self.state.step
        self.update(tries=0, hints=0, tried=(), talk=None, **moved)
        self.fresh = True

    # Recording

    def record_try(self, kind: AnswerKind, answer: str, verdict: Verdict, **more: Any) -> None:
        self.update(tries=self.state.tries + 1)
        more |= self._wording()
        self.records.append(Answer(self.step.id, kind, answer, verdict, self.state.tries, **more))

    def _wording(self) -> dict[str, str]:
        """Return the step's words that differ by student, and so cannot be looked up later."""
        step = self.step
        asked = {"question": step.question} if isinstance(step, Asks) else {}
        if self.state.tries == 1:
            asked["introduction"] = step.text
        return {
            name: plain(without_marks(self.fill(words)))
            for name, words in asked.items()
            if FACT.search(words) or (words and self.state.practice)
        }

    def change_dataset(self, change: DatasetChange) -> None:
        self._snapshots[self.current.id] = self.snapshot.after(change)
        self._dataset_changes.append(change)

    def apply(self, effect: Effect) -> None:
        """Keep what a lab command did, and report it."""
        self.show(effect)
        self.update(lab=effect.lab)
        if trial := effect.trial:
            self.update(runs=self.state.runs + 1, saved=self.state.saved | {"run": trial})
            results = self.lab.results(trial)
            self.records.append(
                Run(
                    self.state.runs,
                    self.state.step,
                    trial,
                    run_summary(self.lab, trial),
                    {example.id: example.label or "" for example in results.model.examples},
                    results.predictions,
                    results.correct,
                    results.total,
                    tuple(cautions(self.lab, trial)),
                )
            )

    # Replying

    @property
    def has_spoken(self) -> bool:
        return bool(self._paragraphs)

    def say(self, *paragraphs: str) -> None:
        self._paragraphs += filter(None, paragraphs)

    def ask(self, question: str) -> None:
        """Say, in bold, what the student is to answer or do next."""
        self._paragraphs.append(f"{QUESTION}{bold(self.simpler_question or question)}{QUESTION}")

    def advise(self, text: str) -> None:
        """Say how to work the chat, such as what to tap or type."""
        self.say(text and f"{ADVICE}{text}{ADVICE}")

    def fill(self, wording: str) -> str:
        """Return an author's words, with this student's facts in them."""
        return self.placeholders.fill(wording)

    def tell(self, *wordings: str) -> None:
        """Say an author's words."""
        self.say(*(self.fill(wording) for wording in wordings if wording))

    def show(self, effect: Effect) -> None:
        self.say(effect.text)
        self.picture = effect.picture or self.picture
        self.detail = effect.detail or self.detail

    def offer(self, label: str, action: str, minor: bool = False) -> None:
        self.offers.append(Offer(clip(label, MAX_LABEL), action, minor))

    def ask_for_text(self, command: str, placeholder: str, way_out: str) -> None:
        """Wait for typed words, which will complete the command."""
        self.pending, self.placeholder = command, placeholder
        self.offer(way_out, "/cancel")

    def finish(self) -> Turn:
        attempt = self.attempt and self.attempt.at(self.attempt.lesson.original)
        if self.move:
            return Turn(self.chat_state, attempt, self.heard, None, move=self.move)
        asking = self.chat_state.asking + 1
        unique = {offer.label: offer for offer in self.offers}
        offers = tuple(sorted(unique.values(), key=lambda offer: offer.minor))
        # Telegram refuses buttons that come with no words.
        text = paragraphs(self.greeting, *self._paragraphs) or _("What would you like?")
        reply = Reply(
            *unmarked(_within_limit(text)),
            buttons=tuple(
                Button(offer.label, f"{asking}.{index}", offer.minor)
                for index, offer in enumerate(offers)
            ),
            picture=self.picture,
            progress=self._progress(),
            tapped=clip(self.heard, 60) if self.tapped else "",
            placeholder=self.placeholder,
            record=self.document,
            is_card=self.is_card,
            examples_file=self.examples_file,
            path=self.path,
            upload=self.upload,
            upload_for=self.current.id if self.upload else None,
            thumbnails=tuple(thumbnail for thumbnail in self.thumbnails if thumbnail.key),
            is_private=bool(self.shows_personal_code or self.risk or self.listening),
            language=self.language.code,
        )
        chat_state = ChatState(
            asking,
            offers,
            self.pending,
            self.in_menu,
            self.context.identity,
            self.paste,
            self.chat_state.wrong_codes,
            pending_since=self.context.now.timestamp() if self.pending else 0,
            unconfirmed=self.unconfirmed,
            rewrites=self.chat_state.rewrites,
            was_unread=self.taken_as == "unread",
            listening=self.listening,
            numbered=self.numbered,
            answered=self.answered,
            language=self.language.code,
            languages_offered=self.chat_state.languages_offered,
        )
        return Turn(
            chat_state,
            attempt,
            self.heard,
            reply,
            tuple(self.records),
            tuple(self.requests),
            tuple(self._dataset_changes),
            records_for=self.records_for,
            taken_as=self.risk or self.taken_as,
            earlier_taken_as=self.earlier_taken_as,
        )

    def _progress(self) -> ProgressBar | None:
        if self.attempt is None or self.listening:
            return None
        lesson, step = self.lesson, self.state.step
        if practice := self.state.practice:
            if practice.challenge:
                return ProgressBar(_("Challenge"), lesson.title, practice.done, 0)
            name = _(SKILL_NAMES[practice.skill]) if practice.skill else ""
            if practice.is_review:
                return ProgressBar(_("Review"), name, practice.done, len(practice.skills))
            return ProgressBar(_("Practice"), name, practice.done, 0)
        if self.state.project:
            return project_stage(self.state)
        if step is None:
            return ProgressBar(lesson.title, _("Lab"), 0, 0)
        last = len(lesson.sequence) - 1
        return ProgressBar(lesson.title, lesson.parts[step], lesson.position[step], last)


def _within_limit(draft: str) -> str:
    """Return the draft, cut in the middle if it is too long: its end says what to do next."""
    if len(draft) <= MAX_REPLY // 2 or len(draft.encode("utf-16-le")) <= 2 * MAX_REPLY:
        return draft
    draft, half = draft.replace(BOLD, ""), MAX_REPLY // 4 - 3  # even if all of it is emoji
    return paragraphs(excerpt(draft, 0, half), "…", excerpt(draft, len(draft) - half, len(draft)))


def once_for_a_text(read: Callable[[TurnBuilder, str], T]) -> Callable[[TurnBuilder, str], T]:
    """Remember what is made of a text, since many signs ask before any is acted on."""

    @wraps(read)
    def remembered(turn: TurnBuilder, text: str) -> T:
        if (read, text) not in turn.worked_out:
            turn.worked_out[read, text] = read(turn, text)
        return cast(T, turn.worked_out[read, text])

    return remembered
