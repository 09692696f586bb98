import pytest

from core.lab import LabState
from dialogue.lab.context import LabContext
from dialogue.lab.grammar import VERBS, read_command
from dialogue.lab.slots import lab_words
from dialogue.language.language import Language
from dialogue.language.sentences import speaking

WORDS = """
commands: {move: [mueve], relabel: [etiqueta]}
sets: {training: [entrenamiento]}
glue: a al
"""
SENTENCES = """
msgid "{name} is now in {place}."
msgstr "Ahora {place} tiene a {name}."

msgid "the training set"
msgstr "el conjunto de entrenamiento"
"""


@pytest.fixture
def spanish(tmp_path):
    (folder := tmp_path / "es").mkdir()
    (folder / "lab.yaml").write_text(WORDS)
    (folder / "messages.po").write_text(SENTENCES)
    return Language(folder)


@pytest.fixture
def lab(lessons):
    return LabContext(next(iter(lessons.values())), LabState())


@pytest.mark.parametrize("typed", ["mueve {} al entrenamiento", "move {} training"])
def test_a_language_adds_its_own_commands_and_keeps_those_of_buttons(lab, spanish, typed):
    id = lab.examples[-1].id
    english = read_command(lab, f"move {id} training").perform(lab)
    with speaking(spanish):
        effect = read_command(lab, typed.format(id)).perform(lab)
    assert effect.lab == english.lab != lab.state
    assert effect.text == f"Ahora el conjunto de entrenamiento tiene a {id}."
    assert read_command(lab, f"mueve {id} training") is None


def test_every_other_spelling_belongs_to_a_command():
    assert set(lab_words().commands) <= {verb.name for verb in VERBS}
