"""No lesson is saved with its words cut short or garbled."""

import pytest

from tests.dialogue.lessons.authoring.drafts import edited
from tests.dialogue.lessons.authoring.test_table import CLEAN, LESSON

QUESTION = "question: Which of these is a label?"
HINT = "hints: A label is the answer that the model should learn."


async def save(client, text, **files):
    files["lesson_file"] = text.encode() if isinstance(text, str) else text
    return await client.post("/teacher/lessons/new", files=files, follow_redirects=True)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (QUESTION, "question: Look at fruit #3. Which is a label?", "#3. Which is a label?"),
        (QUESTION, "question: Is the # of pips a label?", "# of pips a label?"),
        (QUESTION, "question: Look. # 3 has which label?", "# 3 has which label?"),
        (QUESTION, "question: Look at fruit\n      #3. Which label?", "#3. Which label?"),
        (QUESTION, "question: #3 is a lime.\n      Which is a label?", "#3 is a lime."),
        (QUESTION, "question: &more Which is a label?", "&amp;more"),
        (HINT, "hints:\n      - Café fruit\t#3 has one.", "#3 has one."),
        (HINT, "hints: [Look at the fruit, then at its name.]", "then at its name."),
        ("title: Fruit sorter", "title: Sorter #2", "#2"),
    ],
)
async def test_text_that_yaml_would_cut_short_is_a_fault(client, old, new, lost):
    answer = await save(client, edited((old, new)))
    assert answer.status_code == 422
    assert f"“{lost}”" in answer.text


@pytest.mark.parametrize(
    "new", ['question: "Is #3 a label?" # quoted', f"{QUESTION}  # easy", "question: Is C# one?"]
)
async def test_a_plain_comment_is_no_fault(client, new):
    assert "passed the check" in (await save(client, edited((QUESTION, new)))).text


async def test_what_may_be_a_comment_after_a_sentence_is_named(client):
    answer = await save(client, edited((QUESTION, f"{QUESTION} # of pips is not.")))
    assert "passed the check" in answer.text
    assert "# of pips is not." in answer.text


@pytest.mark.parametrize(
    ("word", "encoding"), [("Muñoz", "mac_roman"), ("Łódź", "cp1250"), ("Лайм", "cp1251")]
)
async def test_a_file_in_a_doubtful_encoding_is_not_saved(client, word, encoding):
    table = await save(client, LESSON, table_file=CLEAN.replace("Zoë", word).encode(encoding))
    lesson = await save(client, edited(("Fruit sorter", word)).encode(encoding))
    for answer in (table, lesson):
        assert (answer.status_code, "UTF-8" in answer.text) == (422, True)
