import logging
import os
import shutil

import huggingface_hub
import pytest
from platformdirs import user_cache_path

from bot.encoders import language_model
from bot.system.errors import UserError


def test_it_is_fetched_once(reader_model, tmp_path, monkeypatch, capsys):
    def download(name, file, revision, local_dir):
        (local_dir / file).parent.mkdir(exist_ok=True)
        shutil.copy(user_cache_path("labeltutor") / name / file, local_dir / file)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    language_model.load(tmp_path)
    assert "Fetching" in capsys.readouterr().err

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    assert language_model.load(tmp_path).word_vector("mislabelled").shape == (384,)
    assert capsys.readouterr() == ("", "")
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_a_failed_fetch_says_what_to_do_and_no_more(tmp_path, monkeypatch, caplog):
    def offline(*_, **__):
        logging.getLogger("huggingface_hub.utils").warning("Retrying")
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(UserError, match=r"when online, or copy tokenizer\.json and onnx/"):
        language_model.load(tmp_path)
    assert caplog.records == []


def test_a_damaged_model_says_what_to_do(tmp_path):
    (tmp_path / "onnx").mkdir()
    for file in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (tmp_path / file).write_text("damaged")
    with pytest.raises(UserError, match="cannot be read"):
        language_model.load(tmp_path)


def test_words_of_like_meaning_have_like_vectors(reader_model):
    wrong, incorrect, leaf = map(reader_model.word_vector, ("wrong", "incorrect", "leaf"))
    assert wrong @ wrong == pytest.approx(1)
    assert wrong @ incorrect > 0.7 > 0.2 > wrong @ leaf


def test_a_word_that_the_model_cannot_see_is_like_no_other(reader_model):
    assert not reader_model.word_vector("\N{ZERO WIDTH SPACE}").any()
