"""What the operator can put right ends the command with one line that names the cause."""

import socket

import pytest


def refusal(server, *arguments):
    result = server.run(*arguments, check=False)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_bad_setting(server):
    server.settings["telegram_rate"] = "fast"
    assert "LABELTUTOR_TELEGRAM_RATE" in refusal(server, "serve", "--port", 0)


def test_email_whose_links_would_lead_nowhere(server):
    server.settings |= {"smtp_url": "smtp://mail.school.example", "mail_from": "a@school.example"}
    assert "set LABELTUTOR_PUBLIC_URL" in refusal(server, "serve", "--port", 0)


def test_a_busy_port(server):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(server, "serve", "--port", port)


@pytest.mark.parametrize(("option", "value"), [("--port", "70000"), ("--host", "127..1")])
def test_an_impossible_address(server, option, value):
    line = refusal(server, "serve", option, value)
    assert option in line
    assert value in line


def test_a_database_that_cannot_be_made(server):
    (server.folder / "file").touch()
    server.settings["database_url"] = "sqlite:///file/school.db"
    assert "Cannot use the database at file/school.db" in refusal(server, "serve", "--port", 0)


def test_a_file_that_is_no_database_is_left_alone(server):
    server.database_path.write_text("My homework. " * 100)
    assert "not a database" in refusal(server, "chat")
    assert server.database_path.read_text() == "My homework. " * 100


def test_a_damaged_database_fails_an_export_and_spares_the_last_one(server, database):
    server.run("chat")
    with database.reading() as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'student'"
        page = connection.exec_driver_sql(query).scalar()
        size = connection.exec_driver_sql("PRAGMA page_size").scalar()
    database.close()
    with server.database_path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    kept = server.folder / "kept.csv"
    kept.write_text("last week")

    assert "malformed" in refusal(server, "export", "--all", "--output", kept)
    assert kept.read_text() == "last week"
    assert not list(server.folder.glob(".labeltutor*"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "either --all or --student"),
        ("--student 7", "No student has the id '7'"),
        ("--student Ada", "No student has the id 'Ada'"),
        ("--all --output nowhere/a.csv", "Cannot write nowhere/a.csv: No such file"),
        ("--all --output .", "Is a directory"),
        ("--all --output labeltutor.db", "that is the database"),
    ],
)
def test_an_export_that_cannot_be_made(server, arguments, cause):
    assert cause in refusal(server, "export", *arguments.split())


def test_a_student_without_a_name(server):
    assert "--student" in refusal(server, "chat", "--student", " ")
