"""The turn service. Every channel hands its inputs to `Tutor.take`.

Invariants:

- `take` returns only after the input, its effects and its reply are committed together.
- An input id is recorded once, however often it arrives.
- One sender's inputs are taken in the order of the calls. Different senders share commits.
- A turn that fails, or is slow, holds up nobody else.
"""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, auto
from functools import cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.channels.common_meanings import CommonMeanings, needs_the_model
from bot.channels.guest_limits import GuestLimits
from bot.channels.slow_turns import SlowTurns
from data.school.accounts.students import add_guest, make_move
from data.school.catalogue.on_offer import marked_by_hand, offered_to_student
from data.school.progress import progress_of, skills_of
from data.school.turn_context import StoredSchool
from data.storage import transcripts
from data.storage.database import Database, StorageError
from data.storage.datasets import snapshot_of
from data.storage.turns import Batch, Sender, StudentAtTurn, already_stored, load_students
from dialogue.language.language import Language, stored_language
from dialogue.language.meaning import Meanings, Vectors, no_meanings
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import Write
from dialogue.projects.snapshots import Snapshot
from dialogue.school.context import Site
from dialogue.school.mastery import Mastery
from dialogue.school.progress import LessonProgress
from dialogue.turn.context import Channel, EncodeDrawings, Read, Turn, encode_nothing, read_nothing
from dialogue.turn.machine import apologise, arrive, take_turn
from dialogue.turn.records import Reading, Record
from dialogue.turn.replies import Attachment, Edit, Encoding, Input, Tap, Text
from dialogue.turn.state import Attempt
from dialogue.turn.turned_away import take_turned_away_turn

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_MAX_BATCH = 200
# JSON and terminals can carry these, but databases and UTF-8 cannot.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Outcome:
    sender: Sender
    student: int
    turn: Turn | None  # None if this input had been taken before
    language: str | None = None  # the code of the student's, before this turn or by its move


class _Retry(Enum):
    NEXT_BATCH = auto()  # this student already has a turn in the batch
    SLOWLY = auto()
    ALONE = auto()


@dataclass(slots=True)
class _Job:
    sender: Sender
    input_id: str
    input: Input
    device_language: Language | None
    speaker: StudentAtTurn = field(init=False)  # as the last batch found them
    refusal: str = ""  # why, as a guest, they could not work then
    prepared: Turn | None = None  # a slow turn, computed from that speaker
    done: asyncio.Future[Outcome | _Retry] = field(init=False)

    def spoken_by(self, speaker: StudentAtTurn) -> StudentAtTurn:
        """Return the stored student, with what this input says of their device."""
        if self.device_language and self.device_language.code != speaker.device_language:
            return replace(speaker, device_language=self.device_language.code)
        return speaker


class _TooSlowForTheWriter(Exception):
    pass


def _once_a_turn(
    look_up: Callable[Concatenate["_Context", P], T],
) -> Callable[Concatenate["_Context", P], T]:
    """Remember a context's answer. Nothing is written until its turn is over."""

    @wraps(look_up)
    def remembered(context: "_Context", /, *args: P.args, **named: P.kwargs) -> T:
        key = look_up, *args, *named.items()
        if key not in context.answers:
            context.answers[key] = look_up(context, *args, **named)
        return cast(T, context.answers[key])

    return remembered


@dataclass(slots=True)
class _Context:
    tutor: "Tutor"
    connect: Callable[[], Connection]  # most turns look nothing up, and so need no transaction
    speaker: StudentAtTurn
    now: datetime
    has_time: bool
    shown_in: Language | None = None  # in place of their own
    answers: dict[object, Any] = field(default_factory=dict)

    @property
    def connection(self) -> Connection:
        return self.connect()

    @property
    def language(self) -> Language:
        return self.shown_in or stored_language(self.speaker.own_language)

    def in_language(self, language: Language) -> "_Context":
        return replace(self, shown_in=language, answers={})

    @property
    def school(self) -> StoredSchool:
        # What is typed in a terminal belongs to whoever runs the tutor, and does not expire.
        days = None if self.speaker.sender.channel == "terminal" else self.tutor.guest_days
        student, site = self.speaker.student, self.tutor.site
        return StoredSchool(self.connection, student, self.identity, self.now, site, days)

    @property
    @_once_a_turn
    def lessons(self) -> Mapping[str, Lesson]:
        return offered_to_student(self.connection, self.speaker.student, self.tutor.lessons)

    @property
    def identity(self) -> int:
        return self.speaker.identity

    @property
    def channel(self) -> Channel:
        return self.speaker.sender.channel

    @property
    def seed(self) -> int:
        return secrets.randbits(31)

    def marked_by_hand(self) -> Mapping[str, Lesson]:
        return marked_by_hand(self.connection, self.speaker.student)

    @_once_a_turn
    def attempts(self) -> Sequence[Attempt]:
        return transcripts.attempts_of(self.connection, self.speaker.student)

    @_once_a_turn
    def records(self, attempt: int) -> Sequence[Record]:
        return transcripts.records_of(self.connection, attempt)

    def snapshot(self, attempt: int) -> Snapshot | None:
        return snapshot_of(self.connection, attempt)

    def skills(self) -> Sequence[Mastery]:
        return skills_of(self.connection, [self.speaker.student]).get(self.speaker.student, ())

    @_once_a_turn
    def progress(self) -> Mapping[str, LessonProgress]:
        return progress_of(self.connection, [self.speaker.student])[self.speaker.student]

    def read(self, step: Write, answer: str) -> Reading | None:
        self.need_time()
        return self.tutor.read(step, answer)

    def meanings(self, texts: Sequence[str]) -> "Vectors | None":
        return None if self.tutor.meanings is no_meanings else self._meanings(*texts)

    @_once_a_turn
    def _meanings(self, *texts: str) -> "Vectors | None":
        if (vectors := self.tutor.common_meanings.get(texts)) is None:
            self.need_time()
            vectors = self.tutor.meanings(texts)
            self.tutor.common_meanings.offer(texts, vectors)
        return vectors

    def encode_drawings(self, inks: Sequence[bytes]) -> list[Encoding] | None:
        self.need_time()
        return self.tutor.encode_drawings(inks)

    def need_time(self) -> None:
        if not self.has_time:
            raise _TooSlowForTheWriter


class Tutor:
    def __init__(
        self,
        database: Database,
        lessons: Mapping[str, Lesson],
        guest_days: int = 30,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        read: Read = read_nothing,
        meanings: Meanings = no_meanings,
        encode_drawings: EncodeDrawings = encode_nothing,
    ) -> None:
        self.database = database
        self.lessons = lessons
        self.guest_days = guest_days
        self.guests = GuestLimits()
        self.clock = clock
        self.read = read
        self.meanings = meanings
        self.encode_drawings = encode_drawings
        self.common_meanings = CommonMeanings()
        self.site = Site()  # known once the server is listening
        self.listeners: list[Callable[[Outcome], None]] = []  # told of each committed turn
        self._waiting: list[_Job] = []
        self._waiting_alone: list[_Job] = []
        self._slow_turns = SlowTurns[Turn]()
        self._committing: asyncio.Task[None] | None = None
        self._locks: WeakValueDictionary[Sender, asyncio.Lock] = WeakValueDictionary()

    async def take(
        self, sender: Sender, input_id: str, input: Input, device_language: Language | None = None
    ) -> Outcome:
        """Take one turn. `input_id` need only be unique to the sender.

        Raises `StorageError` if nothing could be stored; the same input may then be sent again.
        """
        job = _Job(sender, input_id, _storable(input), device_language)
        async with self._locks.setdefault(sender, asyncio.Lock()):
            result = await self._submit(job)
            while isinstance(result, _Retry):
                if result is _Retry.SLOWLY:
                    job.prepared = await self._slow_turns.work_out(partial(self._prepare, job))
                result = await self._submit(job, alone=result is _Retry.ALONE)
        return result

    def _submit(self, job: _Job, alone: bool = False) -> asyncio.Future[Outcome | _Retry]:
        job.done = asyncio.get_running_loop().create_future()
        (self._waiting_alone if alone else self._waiting).append(job)
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return job.done

    async def _commit_waiting(self) -> None:
        while self._waiting or self._waiting_alone:
            if self._waiting_alone:
                await self._commit([self._waiting_alone.pop(0)])
            if jobs := self._waiting[:_MAX_BATCH]:
                del self._waiting[:_MAX_BATCH]
                await self._commit(jobs)

    async def _commit(self, jobs: list[_Job]) -> None:
        try:
            results = await self.database.write_briefly(self._take_batch, jobs)
        except Exception as error:
            for job in jobs:
                if len(jobs) > 1 and not isinstance(error, StorageError):
                    await self._commit([job])  # so that the one at fault fails alone
                elif not job.done.cancelled():
                    job.done.set_exception(error)
            return
        for job, result in zip(jobs, results, strict=True):
            if not job.done.cancelled():
                job.done.set_result(result)
            if isinstance(result, Outcome):
                for listener in self.listeners:
                    listener(result)

    def _take_batch(self, connection: Connection, jobs: list[_Job]) -> list[Outcome | _Retry]:
        now = self.clock()
        known = load_students(connection, [job.sender for job in jobs])
        for job in jobs:
            if job.sender not in known:
                known[job.sender] = add_guest(connection, job.sender, now)
        input_ids = [f"{known[job.sender].identity}:{job.input_id}" for job in jobs]
        stored = already_stored(connection, input_ids)

        batch = Batch(connection, now)
        moved: set[int] = set()
        results: list[Outcome | _Retry] = []
        for job, input_id in zip(jobs, input_ids, strict=True):
            speaker = job.spoken_by(known[job.sender])
            if input_id in stored:
                results.append(Outcome(job.sender, speaker.student, None))
            elif speaker.student in moved:
                results.append(_Retry.NEXT_BATCH)
            elif turn := self._quick_turn(connection, speaker, job, now):
                if turn.move:
                    # A move can touch any student, so it gets a transaction to itself.
                    if len(jobs) > 1:
                        results.append(_Retry.ALONE)
                        continue
                    speaker, turn = self._move(connection, speaker, turn, now)
                is_turned_away = bool(self.guests.refusal(connection, speaker))
                batch.add(speaker, input_id, turn, is_turned_away)
                moved.add(speaker.student)
                results.append(Outcome(job.sender, speaker.student, turn, speaker.own_language))
            else:
                results.append(_Retry.SLOWLY)
        batch.save()
        self.guests.count(batch.guest_bytes)
        return results

    def _quick_turn(
        self, connection: Connection, speaker: StudentAtTurn, job: _Job, now: datetime
    ) -> Turn | None:
        if job.prepared and job.speaker == speaker:
            return job.prepared
        job.speaker, job.prepared = speaker, None
        job.refusal = self.guests.refusal(connection, speaker)
        if self.meanings is not no_meanings and needs_the_model(job.input):
            return None  # to begin it here would be wasted work
        try:
            return self._turn(_Context(self, lambda: connection, speaker, now, False), job)
        except _TooSlowForTheWriter:
            return None

    def _prepare(self, job: _Job) -> Turn:
        with ExitStack() as stack:
            connect = cache(lambda: stack.enter_context(self.database.reading()))
            return self._turn(_Context(self, connect, job.speaker, self.clock(), True), job)

    def _move(
        self, connection: Connection, speaker: StudentAtTurn, leaving: Turn, now: datetime
    ) -> tuple[StudentAtTurn, Turn]:
        assert leaving.move is not None
        make_move(connection, speaker.identity, speaker.student, leaving.move, now)
        arrived = load_students(connection, [speaker.sender])[speaker.sender]
        speaker = replace(arrived, device_language=speaker.device_language)
        context = _Context(self, lambda: connection, speaker, now, has_time=True)
        return speaker, arrive(context, speaker.chat_state, speaker.attempt, leaving)

    def _turn(self, context: _Context, job: _Job) -> Turn:
        chat_state, attempt, input = job.speaker.chat_state, job.speaker.attempt, job.input
        try:
            if job.refusal:
                return take_turned_away_turn(context, chat_state, attempt, input, job.refusal)
            return take_turn(context, chat_state, attempt, input)
        except (_TooSlowForTheWriter, DBAPIError, StorageError):
            raise  # after a fault of the database's, the transaction may be unusable
        except Exception:
            # A slow turn may fail because its student was erased or moved. It is then taken again.
            stored = load_students(context.connection, [job.sender]).get(job.sender)
            if stored and job.spoken_by(stored) == job.speaker:
                log.exception("A turn of student %d failed", job.speaker.student)
            return apologise(context, chat_state, attempt, input)


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _storable(input: Input) -> Input:
    match input:
        case Text() | Edit():
            return replace(input, text=storable(input.text))
        case Attachment():
            return replace(input, caption=storable(input.caption))
        case Tap():
            return Tap(storable(input.data))
