"""The learning record as a document."""

import pytest

from tests.bot.sums import sums
from tests.data.exports.reading import read_document
from tests.fake_telegram import Student


@pytest.fixture
def lessons():
    return sums()


@pytest.fixture
async def ada(channel, telegram):
    async with channel():
        ada = Student(telegram)
        for text in ("/lesson sums", "6"):
            await ada.say(text)
        yield ada


async def test_a_short_record_is_one_message_and_is_made_once(ada, telegram):
    before = len(ada.messages)
    await ada.say("/record")
    await ada.say("/record")

    assert len(ada.messages) == before + 2
    assert "Your learning record" in ada.last.text
    assert ada.last.buttons
    [content] = telegram.documents.values()
    assert "What is 2 × 3?" in read_document(content)[0]


async def test_a_long_record_follows_its_document_which_is_up_to_date(ada, telegram):
    words = "We test to see whether it learnt. " * 35
    for text in ("/record", "green", words.strip(), "/record"):
        await ada.say(text)

    document, reply = ada.messages[-2:]
    assert words.strip() in read_document(telegram.documents[document.document])[0]
    assert (document.buttons, reply.document) == ({}, None)
    assert reply.buttons


async def test_the_reply_goes_even_if_its_document_is_refused(ada, telegram):
    telegram.fail("sendDocument", 400)
    await ada.say("/record")
    assert "Your learning record" in ada.last.text
    assert ada.last.document is None
