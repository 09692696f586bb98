"""A very short lesson, for tests that are about something other than teaching."""

from uuid import uuid4

from data.storage.transcripts import transcript
from data.storage.turns import Sender
from dialogue.lessons.schema.lesson import Lesson
from dialogue.turn.replies import Text

ADA = Sender("terminal", "Ada")
BEN = Sender("terminal", "Ben")

_STEPS = [
    {
        "id": "six",
        "kind": "number",
        "question": "What is 2 × 3?",
        "answer": "6",
        "explain": "3 + 3.",
    },
    {
        "id": "colour",
        "kind": "choice",
        "question": "What colour is grass?",
        "options": [
            {"id": "grass", "text": "Green"},
            {"id": "sky", "text": "Blue", "feedback": "That is the sky."},
        ],
        "answer": "grass",
        "explain": "Grass is green.",
    },
    {"id": "why", "kind": "write", "question": "Why do we test?"},
]


def sums(without=None):
    """The lessons to give a `Tutor`: just this one, perhaps with a step deleted."""
    lesson = {
        "id": "sums",
        "title": "Sums",
        "summary": "Three questions.",
        "minutes": 1,
        "data": {
            "features": [{"id": "length", "name": "length"}],
            "labels": [{"id": "short"}, {"id": "long"}],
            "table": "id,length,label,set\n"
            "S1,2,short,training\nL1,8,long,training\n"
            "T1,3,short,test\nT2,5,long,test\n",
        },
        "steps": [step for step in _STEPS if step["id"] != without],
        "ending": {"another": "Think again.", "worked": "Like so.", "own_example": "Your turn?"},
    }
    return {"sums": Lesson.model_validate(lesson)}


async def say(tutor, sender, *texts):
    """Send each text in turn, and return the last outcome."""
    outcomes = [await tutor.take(sender, uuid4().hex, Text(text)) for text in texts]
    return outcomes[-1]


def heard(database, student):
    """All that the student has said, as stored."""
    with database.reading() as connection:
        lines = transcript(connection, student, most=10_000)
    return [line.content.text for line in lines if line.role == "student"]
