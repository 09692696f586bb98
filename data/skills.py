"""Students' skills, from their first tries in lessons and in practice."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, Select, select

from data.tables.chat import answers, attempts
from dialogue.mastery import FirstTry, Mastery, masteries

_FIRST_TRIES = (
    select(attempts.c.student_id, answers.c.skill, answers.c.verdict == "correct", answers.c.at)
    .join_from(attempts, answers)
    .where(answers.c.skill.is_not(None), answers.c.try_number == 1)
    .order_by(answers.c.id)
)


def skills_of(
    connection: Connection, whose: Select[int] | Collection[int]
) -> dict[int, list[Mastery]]:
    tries = defaultdict(list)
    theirs = _FIRST_TRIES.where(attempts.c.student_id.in_(whose))
    for student, skill, is_right, at in connection.execute(theirs):
        tries[student].append(FirstTry(skill, is_right, at))
    return {student: masteries(theirs) for student, theirs in tries.items()}
