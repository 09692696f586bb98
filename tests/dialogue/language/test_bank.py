"""The question bank's files, and how well messages are matched to them."""

import csv
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest

from benchmarks import questions
from benchmarks.places import arrivals
from benchmarks.reader import FOLDER
from bot.encoders import stored_meanings
from core.caches import clear_caches
from core.models import ModelKind
from dialogue.commands import COMMANDS
from dialogue.language.bank import matching
from dialogue.language.bank.asked import Asked, Demand, read_asked
from dialogue.language.bank.entries import read_entries
from dialogue.language.bank.matching import Bank, built_in_bank
from dialogue.language.bank.spelling import spelt_out
from dialogue.language.meaning import no_meanings
from dialogue.language.sentences import BOLD
from dialogue.lessons.schema.data import DataKind
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.likeliest import likeliest
from dialogue.turn.place import Place
from dialogue.turn.replies import MAX_LABEL, Text
from dialogue.turn.running import command_name


def repeated(values):
    return [value for value, uses in Counter(values).items() if uses > 1]


def test_every_entry_is_well_formed(lessons):
    entries = read_entries()
    steps = {f"{lesson.key}/{step.id}" for lesson in lessons.values() for step in lesson.sequence}
    places = {
        *steps,
        *lessons,
        *get_args(ModelKind),
        "lesson",
        "lab",
        "practice",
        "project",
        "plot",
    }
    places |= {f"{kind}-project" for kind in get_args(DataKind)}
    assert sum(bool(entry.answer) for entry in entries) >= 250
    assert repeated(entry.id for entry in entries) == []
    assert repeated(entry.question for entry in entries) == []
    for entry in entries:
        assert bool(entry.answer) != (command_name(entry.command) in COMMANDS), entry.id
        assert len(entry.question) <= MAX_LABEL, entry.id
        assert len(entry.also) >= 6, entry.id
        assert len(entry.answer) <= 300, entry.id
        assert entry.answer.count(BOLD) % 2 == 0, entry.id
        assert steps.issuperset(entry.gives_away), entry.id
        assert places.issuperset(entry.where), entry.id


def test_no_general_answer_opens_with_a_bare_yes_or_no():
    """It would mislead whoever put the question the other way round."""
    verdict = re.compile(r"(Yes|No|Not really|Not always|Sometimes|Partly)[.,!]|[^.!?]*, yes\b")
    general = (entry for entry in read_entries() if not entry.where)
    assert [entry.id for entry in general if verdict.match(entry.answer)] == []


def test_no_phrasing_belongs_to_two_entries_of_one_place():
    lines = (
        {(" ".join(spelt_out(text)), entry.where) for text in entry.phrasings}
        for entry in read_entries()
    )
    assert repeated(line for own in lines for line in own) == []


def test_every_asked_question_names_a_real_step_and_entries(lessons):
    places = {f"{lesson.key}/{step.id}" for lesson in lessons.values() for step in lesson.sequence}
    ids = {*built_in_bank().entries, "define", "none"}
    asked = read_asked()
    assert {q.place for q in asked if q.lesson in lessons} - places == set()
    assert {id for question in asked for id in question.wants} - ids == set()


def test_entries_that_are_wanted_together_share_their_chances():
    both, one = (Asked("leaves", "train", "", wants, 1) for wants in (("a", "b"), ("b",)))
    demand = Demand([both] * 6 + [one._replace(step="test")] * 6, {"a", "b"})
    here, there = (demand.overlap("a", "b", f"leaves/{step}") for step in ("train", "test"))
    assert here > 0.8 > 0.2 > there > 0
    assert demand.overlap("c", "b", "leaves/train") == 0


def test_a_writers_questions_are_matched_without_having_been_seen(lessons, meanings):
    """The weights in `likeliest` still suit the bank."""
    asked = read_asked()
    bank = Bank(read_entries(), [question for question in asked if question.writer != 12])
    stored_meanings.study(bank, meanings)
    chat_at = arrivals(lessons, meanings)
    unseen = [q for q in asked if q.writer == 12 and q.lesson in ("leaves", "digits", "messages")]
    is_right = []
    for question in unseen:
        chat = chat_at(question.lesson, question.step)
        place = Place.of(TurnBuilder(chat, chat.chat_state, chat.attempt))
        [best, *_rest] = likeliest(bank, place, question.text, meanings, [])
        if best.chance >= 0.8:
            is_right.append(best.entry.id in question.wants)
    assert sum(is_right) >= max(0.55 * len(unseen), 0.9 * len(is_right))


def test_a_first_question_embeds_only_its_shortlist(meanings):
    embedded = []

    def counting(texts):
        embedded.extend(texts)
        return meanings(texts)

    matches = Bank(read_entries()).matches("how do them spam filter things work", counting)
    assert max(matches, key=lambda match: match.score).entry.id == "spam"
    assert len(embedded) < 250


@pytest.mark.parametrize(("has_model", "least"), [(True, 0.65), (False, 0.4)])
def test_the_development_questions_are_answered(meanings, has_model, least):
    rows = questions.read_rows(questions.DEVELOPMENT)
    outcomes = questions.play(rows, meanings if has_model else no_meanings)
    grades = Counter(outcome.grade for outcome in outcomes)
    assert "" not in grades
    assert grades["answered at once"] >= least * (len(rows) - grades["rightly left"])
    assert grades["beside the point"] <= 0.03 * len(rows)


def test_written_answers_are_not_taken_for_anything_else(student, meanings):
    student.model = meanings
    student.go_to("leaves", "why-new-test")
    with (FOLDER / "development.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["kind"] in ("right", "partial", "wrong")]
    answers = [row["answer"] for row in rows if row["step"] == "why-new-test"]
    diverted = [text for text in answers if not student.copy().send(Text(text)).records]
    assert len(answers) > 300
    assert diverted == []


def test_a_class_that_asks_at_once_shares_one_bank(monkeypatch):
    made = []
    monkeypatch.setattr(matching, "_banks", {})
    monkeypatch.setattr(matching, "Bank", lambda *_: made.append(object()) or made[-1])
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: built_in_bank(), range(4))) == made * 4


def test_the_bank_that_was_studied_outlives_an_erasure():
    bank = built_in_bank()
    clear_caches()
    assert built_in_bank() is bank
