"""The catalogue holds every sentence whole, and a folder of files is all that a language needs."""

import ast
import re
import shlex
from contextlib import chdir
from random import Random
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po, write_po

from dialogue.commands import COMMANDS
from dialogue.language.answers.numbers import read_number
from dialogue.language.answers.options import pick
from dialogue.language.answers.words import yes_or_no
from dialogue.language.language import CATALOGUES, ENGLISH, Language
from dialogue.language.meaning import no_meanings
from dialogue.language.reader.clauses import Clause
from dialogue.language.safeguarding import risk_in
from dialogue.language.sentences import _, ngettext, speaking
from dialogue.language.wording import series
from dialogue.turn.machine import apologise
from dialogue.turn.replies import Text
from dialogue.turn.running import CommandWords
from dialogue.turn.state import ChatState
from dialogue.turn.turned_away import NO_GUESTS, take_turned_away_turn
from tests.dialogue.conftest import Student

ROOT = CATALOGUES.parents[2]
# Which of each function's arguments are sentences.
SENTENCES = {"_": slice(1), "N_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The file that `make catalogue` would write now."""
    path = tmp_path_factory.mktemp("catalogue") / "messages.pot"
    recipe = re.search("pybabel .*", (ROOT / "Makefile").read_text().replace("\\\n", ""))[0]
    with chdir(ROOT):
        CommandLineInterface().run([*shlex.split(recipe), "-o", str(path)])
    return path


@pytest.fixture(scope="module")
def messages(extracted):
    with extracted.open("rb") as file:
        return [message for message in read_po(file) if message.id]


@pytest.fixture(scope="module")
def calls():
    """Each call that says a sentence, with its place and the arguments that are sentences."""
    return [
        (f"{path.relative_to(ROOT)}:{node.lineno}", node, node.args[SENTENCES[node.func.id]])
        for package in ("bot", "data", "dialogue")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SENTENCES
    ]


def forms(message):
    return message.id if message.pluralizable else [message.id]


def gaps(sentence):
    return {name for _text, name, *_format in Formatter().parse(sentence) if name is not None}


def test_the_template_is_current(extracted):
    kept = (CATALOGUES / "messages.pot").read_text(encoding="utf-8")
    is_current = kept == extracted.read_text(encoding="utf-8")  # too long for a useful comparison
    assert is_current, "Run `make catalogue`."


def test_every_message_is_whole_and_names_its_gaps(messages):
    sentences = [sentence for message in messages for sentence in forms(message)]
    assert len(sentences) > 100
    # A separator has spaces at its ends, and a context that says what it separates.
    whole = [sentence for message in messages if not message.context for sentence in forms(message)]
    assert [text for text in whole if text != text.strip() or text.count("**") % 2] == []
    assert [text for text in sentences if not all(map(str.isidentifier, gaps(text)))] == []


def test_sentences_are_literals_that_reach_the_catalogue_with_their_gaps_filled(messages, calls):
    literals, faults = set(), []
    for place, call, sentences in calls:
        given = {keyword.arg for keyword in call.keywords}
        given |= {"n"} if call.func.id == "ngettext" else set()
        for sentence in sentences:
            if isinstance(sentence, ast.Constant):
                literals.add(sentence.value)
                is_filled_later = call.func.id == "N_" or None in given
                if not (is_filled_later or gaps(sentence.value) <= given):
                    faults.append(f"{place} leaves a gap empty")
            elif isinstance(sentence, ast.JoinedStr | ast.BinOp):
                faults.append(f"{place} builds its sentence")
    # Babel cannot see a call inside an f-string.
    missed = literals - {sentence for message in messages for sentence in forms(message)}
    assert [*faults, *missed] == []


def language_with(folder, catalogue=None, **topics):
    folder = folder / "pl"  # which has three plural forms
    folder.mkdir()
    with (folder / "messages.po").open("wb") as file:
        write_po(file, catalogue or Catalog("pl"))
    for topic, text in topics.items():
        (folder / f"{topic}.yaml").write_text(text, encoding="utf-8")
    return Language(folder)


def shouted(sentence):
    return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].upper(), sentence)


@pytest.fixture(scope="module")
def shouting(messages, tmp_path_factory):
    """A language that says everything in capitals."""
    catalogue = Catalog("pl")
    for message in messages:
        one, many = shouted(forms(message)[0]), shouted(forms(message)[-1])
        said = (one, many, many) if message.pluralizable else one
        catalogue.add(message.id, said, context=message.context)
    return language_with(tmp_path_factory.mktemp("shouting"), catalogue)


def play(lessons, language, opening):
    """Return all that is shown to a student who mostly taps the way forward."""
    student, random = Student(lessons, language=language), Random(opening)
    replies = [student.type(opening)]
    for _turn in range(120):
        main = [button.label for button in student.reply.buttons if not button.minor]
        if random.random() < 0.15:
            replies.append(student.type(random.choice(["/hint", "/detail", "/progress", "/data"])))
        else:
            replies.append(student.tap(random.choice([main[0], random.choice(main)])))
    labels = [button.label for reply in replies for button in reply.buttons]
    return "\n".join([*(reply.text for reply in replies), *labels])


@pytest.mark.parametrize(
    "opening", ["/lesson leaves", "/lesson sorter", "/lesson penguins", "/lab leaves", "/practice"]
)
def test_each_student_hears_only_their_own_language(lessons, messages, shouting, opening):
    english = play(lessons, ENGLISH, opening)
    translated = play(lessons, shouting, opening)
    assert play(lessons, ENGLISH, opening) == english

    authored = " ".join(lesson.model_dump_json() for lesson in lessons.values()).replace("**", "")
    stretches = {
        stretch
        for message in messages
        for stretch in re.split(r"\{.*?\}|\*\*", forms(message)[-1])
        if len(stretch) > 20 and stretch not in authored
    }
    assert [stretch for stretch in stretches if stretch in translated] == []
    assert [stretch for stretch in stretches if stretch.upper() in english] == []
    assert sum(stretch.upper() in translated for stretch in stretches) > 3


def test_an_apology_and_a_refusal_are_in_the_students_language(lessons, shouting):
    turn = Student(lessons, language=shouting), ChatState(), None, Text("hello")
    assert apologise(*turn).reply.text.isupper()
    assert NO_GUESTS.upper() in take_turned_away_turn(*turn, NO_GUESTS).reply.text


def test_plurals_and_lists_follow_the_language_and_what_is_missing_is_english(tmp_path):
    catalogue = Catalog("pl")
    catalogue.add(("{n} leaf", "{n} leaves"), ("{n} liść", "{n} liście", "{n} liści"))
    catalogue.add(("{n} run", "{n} runs"), ("{n} próba", "", ""))
    catalogue.add("Help", "")
    catalogue.add("Menu", "Mięso", flags=["fuzzy"])
    with speaking(language_with(tmp_path, catalogue)):
        leaves = [ngettext("{n} leaf", "{n} leaves", n) for n in (1, 22, 5)]
        assert series(leaves) == "1 liść, 22 liście i 5 liści"
        assert [ngettext("{n} run", "{n} runs", n) for n in (1, 5)] == ["1 run", "5 runs"]
        assert [_("Help"), _("Menu"), _("Stop")] == ["Help", "Menu", "Stop"]


def test_a_language_reads_with_its_own_words(lessons, tmp_path):
    polish = language_with(
        tmp_path,
        words="yes: tak\npadding: chyba",
        numbers="digits: {dwa: 2}",
        units="names: {g: [gramy]}",
        safeguarding="parts: {signs: [boję się]}",
        reader="negations: nie",
        commands="phrases: {lessons: [lekcje]}",
    )

    def readings():
        number = read_number("dwa gramy")
        return (
            yes_or_no("tak") == "yes",
            number is not None and (number.value, number.unit) == (2, "g"),
            pick("chyba red", ["Red", "Blue"]) == 0,
            risk_in("Boję się!", no_meanings) == "danger",
            Clause.of(["nie", "wiem"]).negated,
        )

    assert not any(readings())
    with speaking(polish):
        assert all(readings())
        assert yes_or_no("nope") == "no"  # its file leaves that to English
    assert not any(readings())

    student = Student(lessons, language=polish)
    student.type("/lab leaves")
    assert student.copy().type("lekcje") == student.type("/lessons")


def test_every_command_phrase_is_for_a_command_that_exists():
    assert ENGLISH.words(CommandWords).phrases.keys() <= COMMANDS.keys()
