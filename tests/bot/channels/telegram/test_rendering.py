from hypothesis import given
from hypothesis import strategies as st

from bot.channels.telegram.rendering import as_caption, as_texts, described
from dialogue.turn.replies import Button, Reply
from tests.fake_telegram import rules


def rows(*labels, minor=()):
    buttons = [Button(it, "x") for it in labels] + [Button(it, "x", minor=True) for it in minor]
    [message] = as_texts(Reply("Which?", buttons=tuple(buttons)))
    return [[key["text"] for key in row] for row in message["reply_markup"]["inline_keyboard"]]


def styled(message, kind):
    return [rules.stretch(message["text"], it) for it in message["entities"] if it["type"] == kind]


def test_long_answers_get_a_row_each_and_minor_buttons_share_the_last_rows():
    assert rows("Yes", "It depends on the leaf", minor=["Hint", "Skip", "More detail"]) == [
        ["Yes"],
        ["It depends on the leaf"],
        ["Hint", "Skip"],
        ["More detail"],
    ]


def test_short_answers_share_a_row_but_not_with_minor_buttons():
    assert rows("A", "B", "C", minor=["Hint"]) == [["A", "B", "C"], ["Hint"]]


def test_what_was_tapped_comes_first_and_bold_keeps_its_place_after_emoji():
    [message] = as_texts(Reply("🍃 is Type A", bold=((5, 11),), tapped="🌿 Next"))
    assert message["text"] == "› 🌿 Next\n\n🍃 is Type A"
    assert styled(message, "italic") == ["› 🌿 Next"]
    assert styled(message, "bold") == ["Type A"]


def test_a_caption_is_measured_as_telegram_does():
    assert as_caption(Reply("🍃" * 512))["caption"] == "🍃" * 512
    assert as_caption(Reply("🍃" * 513)) is None


def test_a_description_takes_the_place_of_a_picture():
    [message] = as_texts(described(Reply("See T3", bold=((4, 6),)), "Six leaves"))
    assert message["text"] == "[Picture: Six leaves]\n\nSee T3"
    assert styled(message, "bold") == ["T3"]


@given(st.text("a<&_*\né🍃", min_size=1, max_size=20), st.integers(1, 900), st.data())
def test_any_text_arrives_whole_and_within_the_limits(part, times, data):
    text = part * times
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    messages = as_texts(Reply(text, bold=((start, end),), buttons=(Button("Next", "x"),)))
    for message in messages:
        message["entities"] = message["entities"] or []
        rules.check_text(message["text"], message["entities"], 4096)
    assert "".join(it["text"] for it in messages) == text
    assert "".join(bold for it in messages for bold in styled(it, "bold")) == text[start:end]
    assert [it for it in messages if "reply_markup" in it] == messages[-1:]
    assert (len(messages) == 1) == (rules.units(text) <= 4096)
