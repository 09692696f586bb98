"""Which attempts go on once two students' work is merged: in each lesson, the furthest."""

from sqlalchemy import Connection, select, update

from data.storage.formats import CHAT_STATE, STATE
from data.storage.tables.chat import attempts, students
from data.storage.transcripts import attempts_of
from dialogue.turn.attempts import furthest_unfinished, preferred, resumed_attempts


def prefer_furthest(connection: Connection, one: int, other: int) -> None:
    """Before a merge, make each lesson resume the further of the two current attempts."""
    work = [attempts_of(connection, student) for student in (one, other)]
    ones, others = map(resumed_attempts, work)
    for key in ones.keys() & others.keys():
        rivals = ones[key], others[key]
        if furthest := furthest_unfinished(rivals):
            state = STATE.dump(preferred(furthest, work[0] + work[1]).state)
            connection.execute(update(attempts).filter_by(id=furthest.id).values(state=state))
            for rival in rivals:
                if rival is not furthest and not rival.state.completed:
                    _move_over(connection, [one, other], rival.id, furthest.id)


def _move_over(connection: Connection, both: list[int], old: int | None, new: int | None) -> None:
    is_at_old = students.c.id.in_(both) & (students.c.attempt_id == old)
    for stored in connection.scalars(select(students.c.seat).where(is_at_old)).all():
        chat_state = CHAT_STATE.dump(CHAT_STATE.load(stored).without_question())
        connection.execute(
            update(students).where(is_at_old).values(attempt_id=new, seat=chat_state)
        )
