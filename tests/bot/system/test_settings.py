import os

import pytest

from bot.system.errors import UserError
from bot.system.settings import load_settings


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TELEGRAM_TOKEN", "hunter2", "BotFather"),
        ("TELEGRAM_TOKEN", "123:hunter2/../x", "BotFather"),
        ("TELEGRAM_API", "ftp://me:hunter2@127.0.0.1", "http"),
        ("TELEGRAM_RATE", "-1", "greater than or equal to 0"),
        ("TELEGRAM_RATE", "hunter2", "number"),
        ("PUBLIC_URL", "hunter2", "URL"),
        ("PUBLIC_URL", "https://school.example/hunter2", "nothing after it"),
        ("PUBLIC_URL", "https://school.example/?hunter2", "nothing after it"),
        ("PUBLIC_URL", "https://me:hunter2@school.example", "nothing after it"),
        ("DATABASE_URL", "hunter2.db", "such as sqlite:///"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/school", "only SQLite"),
        ("DATABASE_URL", "mysql://me:x@127.0.0.1:hunter2/school", "such as sqlite:///"),
        ("DATABASE_URL", "sqlite:///:memory:", "lose all work"),
        ("DATABASE_URL", "sqlite://", "name a file"),
        ("DATABASE_URL", "sqlite://hunter2/a.db", "name a file"),
        ("DATABASE_URL", "sqlite:///file:a?mode=memory&uri=true", "name a file"),
        ("LESSONS", "nowhere", "nowhere is not a folder"),
    ],
)
def test_a_bad_setting_is_named_but_no_secret_is_shown(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"LABELTUTOR_{name}", value)
    with pytest.raises(UserError, match=rf"\ACannot use LABELTUTOR_{name}: .*{cause}.*\Z") as error:
        load_settings()
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    "saved",
    [
        b"LABELTUTOR_TELEGRAM_TOKEN=1:a\n",
        b"\xef\xbb\xbfLABELTUTOR_TELEGRAM_TOKEN=1:a\r\nLABELTUTOR_PUBLIC_URL=\r\n",
        b'# Ours\r\n\r\nOTHER=1\r\nexport LABELTUTOR_TELEGRAM_TOKEN = " 1:a "  # the bot',
        b"labeltutor_telegram_token='1:a'",
    ],
)
def test_a_dot_env_file_is_read_as_people_save_it(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert load_settings().telegram_token.get_secret_value() == "1:a"


def test_a_dot_env_file_in_another_encoding_is_refused(tmp_path):
    (tmp_path / ".env").write_text("LABELTUTOR_TELEGRAM_RATE=5", encoding="utf-16")
    with pytest.raises(UserError, match="save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize("line", ["LABELTUTOR_SMTP_URL: hunter2", 'LABELTUTOR_SMTP_URL="hunter2'])
def test_a_line_that_cannot_be_read_is_not_passed_over(tmp_path, line):
    (tmp_path / ".env").write_text(line)
    with pytest.raises(UserError, match=r"\ACannot read LABELTUTOR_SMTP_URL in .env: .*=value.\Z"):
        load_settings()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("DATABSE_URL", "DATABASE_URL"),
        ("RETENTION_DAY", "RETENTION_DAYS"),
        ("TELEGRAM_TOKN", "TELEGRAM_TOKEN"),
    ],
)
def test_a_misspelt_setting_is_refused(tmp_path, monkeypatch, typed, meant):
    (file := tmp_path / ".env").write_text(f"LABELTUTOR_{typed}=1")
    with pytest.raises(UserError, match=f"Did you mean LABELTUTOR_{meant}"):
        load_settings()
    file.unlink()
    monkeypatch.setenv(f"LABELTUTOR_{typed}", "1")
    with pytest.raises(UserError, match=f"Did you mean LABELTUTOR_{meant}"):
        load_settings()


@pytest.mark.parametrize(
    "name", ["CHROMIUM", "PORT", "SERVICE_HOST", "TEST_POSTGRES_URL", "PORT_8000_TCP_ADDR"]
)
def test_names_that_other_programs_set_are_left_alone(monkeypatch, name):
    usual = load_settings()
    monkeypatch.setenv(f"LABELTUTOR_{name}", "1")
    assert load_settings() == usual


def test_a_file_can_hold_the_settings_of_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"XDG_DATA_HOME": str(tmp_path), "SSL_CERT_FILE": "first"})
    (tmp_path / ".env").write_text("FORWARDED_ALLOW_IPS=10.0.0.2\nSSL_CERT_FILE=second\nOTHER=1")
    load_settings()
    assert os.environ["FORWARDED_ALLOW_IPS"] == "10.0.0.2"
    assert os.environ["SSL_CERT_FILE"] == "first"
    assert "OTHER" not in os.environ


def test_the_environment_beats_the_folders_file_which_beats_the_users(tmp_path, monkeypatch):
    (tmp_path / "labeltutor").mkdir()
    users = "LABELTUTOR_TELEGRAM_RATE=3\nLABELTUTOR_GUEST_DAYS=9"
    (tmp_path / "labeltutor/settings.env").write_text(users)
    assert load_settings().telegram_rate == 3
    (tmp_path / ".env").write_text("LABELTUTOR_TELEGRAM_RATE=5")
    assert (load_settings().telegram_rate, load_settings().guest_days) == (5, 9)
    monkeypatch.setenv("LABELTUTOR_TELEGRAM_RATE", "7")
    assert load_settings().telegram_rate == 7


def test_a_tilde_means_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LABELTUTOR_DATABASE_URL", "sqlite:///~/school.db")
    monkeypatch.setenv("LABELTUTOR_READER_MODEL", "~/model")
    assert load_settings().reader_model == tmp_path / "model"
    assert load_settings().database_url == f"sqlite:///{tmp_path}/school.db"


def test_a_file_may_use_other_variables_and_an_empty_value_hides_nothing(tmp_path, monkeypatch):
    (tmp_path / "labeltutor").mkdir()
    (tmp_path / "labeltutor/settings.env").write_text("LABELTUTOR_GUEST_DAYS=9")
    lines = "tens=4", "LABELTUTOR_TELEGRAM_RATE=${tens}${UNITS}", "LABELTUTOR_GUEST_DAYS="
    (tmp_path / ".env").write_text("\n".join(lines))
    monkeypatch.setenv("UNITS", "2")
    monkeypatch.setenv("LABELTUTOR_TELEGRAM_RATE", "")
    assert (load_settings().telegram_rate, load_settings().guest_days) == (42, 9)
