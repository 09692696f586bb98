"""The entailment model, and its say where an idea has few examples."""

import time
from threading import Event

import huggingface_hub
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reader import TUNING, trials
from bot.encoders import entailment_model
from bot.encoders.on_demand import OnDemand
from dialogue.language.reader import Reader
from dialogue.lessons.schema.rubric import Idea, Misconception

QUESTION = "What happens when you open a web page?"
ASKS = Idea(
    id="asks",
    says="The browser asks a server for the page.",
    examples=["your browser requests it from a server", "it sends a request to the server"],
)
CHASED = "The dog chased the cat."


@pytest.fixture(scope="module")
def entails(reader_model):
    return entailment_model.on_demand()


def confirmed(reader, answer):
    return reader.read(QUESTION, [ASKS], [], answer).confirmed


@pytest.mark.parametrize(
    ("answer", "odds"),  # as transformers gives them, without rounding any weight
    [
        ("the cat chased the dog", -6.8),
        ("the dog ran after the cat", 5.5),
        ("a puppy was after next doors kitten", 4.5),
        ("i had toast", -8.7),
        (
            "we were in the garden all day long and it was hot. " * 6
            + "then the dog ran after the cat",
            5.4,
        ),
    ],
)
def test_the_network_is_the_published_one_with_our_changes(entails, answer, odds):
    assert entails(answer, CHASED) == pytest.approx(odds, abs=1)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(answer=st.text(), claim=st.text(), times=st.sampled_from([1, 300]))
def test_any_texts_of_any_length_get_odds(entails, answer, claim, times):
    assert abs(entails(answer * times, claim * times)) < 30


def test_it_follows_a_paraphrase_and_sees_through_a_swap(reader, reader_model):
    alone = Reader(reader_model, lambda _answer, _claim: None)
    paraphrase = "chrome goes and asks the computer where the website is kept for it"
    swap = "the server asks your browser for the page and your browser sends it to the server"
    assert (confirmed(alone, paraphrase), confirmed(alone, swap)) == ((), ("asks",))
    assert (confirmed(reader, paraphrase), confirmed(reader, swap)) == (("asks",), ())


def test_it_never_overrules_an_authors_own_example(reader):
    useless = Misconception(
        id="useless",
        says="One wrong prediction shows that a model is useless.",
        examples=["A good model would never miss."],
    )
    reading = reader.read(QUESTION, [ASKS], [useless], "a good model would never miss")
    assert reading.misconceptions == ("useless",)


def test_it_is_not_asked_about_a_fact_that_is_still_to_be_filled_in(reader_model):
    reader = Reader(reader_model, lambda _answer, claim: pytest.fail(claim))
    idea = Idea(id="score", says="The model got ${first.score}.", examples=["it got 5 out of 6"])
    reading = reader.read("How did it do?", [idea], [], "the model got 5 out of 6 leaves right")
    assert reading.confirmed == ("score",)


def test_a_slow_load_is_waited_for_only_once(reader_model, monkeypatch):
    go_on, waits, within = Event(), [], OnDemand.within
    monkeypatch.setattr(entailment_model, "Entailment", lambda _folder: go_on.wait())
    monkeypatch.setattr(OnDemand, "within", lambda *args: waits.append(args[1]) or within(*args))
    entails = entailment_model.on_demand(patience=0.2)
    found = [entails("the dog ran", CHASED) for _ in range(3)]
    go_on.set()
    assert (found, waits[-1]) == ([None] * 3, 0)


def test_no_built_in_question_needs_it(reader_model):
    reader = Reader(reader_model, lambda _answer, claim: pytest.fail(claim))
    _, answers = next(trials(TUNING))
    readings = [reader.read(*answer.question, answer.text) for answer in answers[::3]]
    assert any(reading.misconceptions for reading in readings)


def test_nobody_waits_for_its_download(reader_model, tmp_path, monkeypatch):
    go_on, fetched = Event(), entailment_model.MODEL.fetch()

    def download(name, file, revision, local_dir):
        go_on.wait()
        local_dir.mkdir(exist_ok=True)
        (local_dir / file).symlink_to(fetched / file)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    reader = Reader(reader_model, entails := entailment_model.on_demand(tmp_path, patience=60))
    assert confirmed(reader, "the server gets asked by chrome for it") == ("asks",)
    assert entails("the dog ran after the cat", CHASED) is None
    go_on.set()
    while entailment_model.MODEL.missing(entailment_model.folder_in(tmp_path)):
        time.sleep(0.01)
    assert entails("the dog ran after the cat", CHASED) > 0


def test_a_damaged_one_is_done_without_and_the_log_says_why(reader_model, tmp_path, caplog):
    (folder := entailment_model.folder_in(tmp_path)).mkdir()
    for file in entailment_model.MODEL.checksums:
        (folder / file).write_text("damaged")
    reader = Reader(reader_model, entailment_model.on_demand(tmp_path))
    assert confirmed(reader, "the server gets asked by chrome for it") == ("asks",)
    assert "does not match its checksum" in caplog.text
