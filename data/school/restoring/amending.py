"""What a restore changes in its draft of the backup, by what it can learn from what it replaces."""

from datetime import UTC, datetime
from enum import Enum, auto

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import SQLModel

from data.school import audit
from data.school.privacy.wiping import newest_owed
from data.school.restoring import erasures, revocations
from data.school.restoring.two_databases import Pair
from data.storage.membership import IS_GUEST
from data.storage.sqlite import Sqlite
from data.storage.tables.audit import log_entries, wipes
from data.storage.tables.chat import messages, students
from data.storage.tables.school import classes, teachers
from data.storage.tables.upkeep import clock_checks, history_gaps
from data.storage.tables.upkeep import erasures as erasure_records

_SKIPPED_IDS = 1_000_000  # of each table, where it is not known how many were given out


class Revocations(Enum):
    """What became of all that was erased or revoked since the backup."""

    KEPT = auto()
    UNKNOWN = auto()  # the replaced database is empty, another school's, or knows only a part
    SIGNED_OUT = auto()  # unknown too, and so every session was ended


def amend(backup: Sqlite, replaced: Sqlite | None, sign_out: bool) -> Revocations:
    """Repeat in the backup what was erased or revoked in `replaced`. Both have today's tables."""
    now, is_later, is_whole = datetime.now(UTC), False, False
    with backup.writing() as draft:
        own_ids = backup.last_ids(draft)
        given_ids = {}
        if replaced:
            with replaced.reading() as view:
                pair, given_ids = Pair(draft, view, now), replaced.last_ids(view)
                if _are_one_school(pair):
                    is_later = _has_seen(view, given_ids, own_ids.get(messages.name, 0))
                    _repeat_changes(pair, is_later)
                    is_whole = is_later and _knows_everyone(pair)
        if sign_out:
            revocations.sign_everyone_out(draft)
        last_ids = {
            name: max(ids.get(name, 0) for ids in (backup.last_ids(draft), given_ids))
            for name, table in SQLModel.metadata.tables.items()
            if table.kwargs.get("sqlite_autoincrement")
        }
        if not is_later:
            last_ids = _skip_ids(draft, last_ids, own_ids.get(messages.name, 0), now)
        backup.set_last_ids(draft, last_ids)
        is_wipe_owed = newest_owed(draft) is not None
        draft.execute(delete(wipes))
    if is_wipe_owed:
        backup.wipe()
    if sign_out:
        return Revocations.SIGNED_OUT
    return Revocations.KEPT if is_whole else Revocations.UNKNOWN


def _repeat_changes(pair: Pair, is_later: bool) -> None:
    entries, newest_entry = erasures.new_log_entries(pair), audit.newest_entry(pair.backup)
    if is_later:
        revocations.repeat_revocations(pair)
        pair.add(history_gaps, pair.only_in_replaced(history_gaps))
        pair.backup.execute(delete(clock_checks))
        pair.add(clock_checks, pair.replaced.execute(select(clock_checks)))
    erasures.repeat_erasures(pair, entries)
    erasures.repeat_corrections(pair, entries, is_later)
    # What was repeated has its entry in the replaced log, with its true time and teacher.
    pair.backup.execute(delete(log_entries).where(log_entries.c.id > newest_entry))
    erasures.copy_log(pair, entries)


def _are_one_school(pair: Pair) -> bool:
    """Whether any row of the backup is in the replaced database, or was erased from it."""
    erased = set(map(tuple, pair.replaced.execute(select(erasure_records))))
    return any(
        latest or (table.name, row.id, row.created_at) in erased
        for table in (teachers, classes, students)
        for row, latest in pair.match(table)
    )


def _has_seen(replaced: Connection, its_ids: dict[str, int], message: int) -> bool:
    """Whether the replaced database was in use when this message id was given out."""
    in_gap = select(history_gaps).where(
        history_gaps.c.first <= message, message <= history_gaps.c.last
    )
    return message <= its_ids.get(messages.name, 0) and replaced.execute(in_gap).first() is None


def _knows_everyone(pair: Pair) -> bool:
    """Whether the replaced database has all the backup's students, classes and messages."""
    enrolled = set(pair.backup.scalars(select(students.c.id).where(~IS_GUEST)))
    said = select(messages.c.id).join(students).where(~IS_GUEST)
    return (
        enrolled <= pair.shared(students).keys()
        and not pair.only_in_backup(classes)
        and set(pair.backup.scalars(said)) <= set(pair.replaced.scalars(select(messages.c.id)))
    )


def _skip_ids(
    draft: Connection, last_ids: dict[str, int], last_message: int, now: datetime
) -> dict[str, int]:
    """Return counters past any id that an open tab or an exported file may hold."""
    skipped = {name: id + _SKIPPED_IDS for name, id in last_ids.items()}
    # Messages go by the time, which also clears the ids given after any earlier restore like this.
    skipped[messages.name] = max(skipped[messages.name], int(now.timestamp() * 1000))
    gap = {"first": last_message + 1, "last": skipped[messages.name] - 1}
    draft.execute(insert(history_gaps), gap)
    return skipped
