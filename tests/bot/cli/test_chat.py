"""Whole conversations through `labeltutor chat`."""

import os
import pty
import re
import subprocess
from datetime import UTC, datetime

import pytest

from bot.channels.terminal import render
from data.school.accounts.notes import post_note
from dialogue.turn.replies import Button, Picture, Reply
from tests.data.exports.reading import read_document

BUTTONS = re.compile(r"\[.+\]")


def read_reply(stream):
    """The lines up to the next row of buttons, and the labels of those buttons."""
    lines = []
    for line in stream:
        lines.append(line)
        if BUTTONS.fullmatch(line := line.strip()):
            return "".join(lines), line[1:-1].split("]  [")
    pytest.fail(f"The chat ended with no way on:\n{''.join(lines)}")


def test_a_student_who_types_each_first_button_finishes(server):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with server.spawn("chat", "--student", "Zoë", **pipes) as chat:
        read_reply(chat.stdout)
        typed = ["/lesson leaves"]
        for _ in range(400):
            print(typed[-1], file=chat.stdin, flush=True)
            text, labels = read_reply(chat.stdout)
            if "Lesson complete" in text:
                break
            typed.append(labels[0])
        chat.communicate()

    [attempt] = server.export("summary")
    assert (attempt["name"], attempt["lesson"], attempt["completed"]) == ("Zoë", "leaves", True)
    said = [row["text"] for row in server.export() if row["role"] == "student"]
    assert said == ["/start", *typed]
    last = server.export("reflections")[-1]
    assert attempt["confidence"] == last["confidence"] != ""
    assert attempt["next_step"] == last["next_step"] == typed[-1]


def test_the_record_names_a_command_that_saves_it(server):
    said = server.run("chat", "--student", "Ada", input="/lab leaves\n/train\n/test\n/record\n")
    server.run(*re.search("run: labeltutor (.*)", said.stdout)[1].split())
    lines, _ = read_document((server.folder / "record.docx").read_bytes())
    assert {"Name: Ada", "Run 1"} < set(lines)


def test_a_chat_resumes_where_it_stopped_and_adds_nothing(server):
    first = server.run("chat", "--student", "Ada", input="/lesson leaves\n").stdout
    before = server.export()
    again = server.run("chat", "--student", " Ada").stdout

    assert before[-1]["text"] in again
    assert first.endswith(again)
    assert server.export() == before


def test_notes_are_shown_and_the_question_stays_in_view(server, database):
    def write_to_ada(role, words):
        with database.writing() as connection:
            post_note(connection, asked["student"], role, Reply(words), datetime.now(UTC))

    server.run("chat", "--student", "Ada", input="/lesson leaves\n")
    asked = server.export()[-1]
    write_to_ada("tutor", "You have homework.")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with server.spawn("chat", "--student", "Ada", **pipes) as chat:
        first = chat.stdout.readline()
        write_to_ada("teacher", "Well done, Ada.")
        chat.stdin.write("/help\n/help\n")
        chat.stdin.close()
        shown = first + chat.stdout.read()
    assert [shown.count(it) for it in (asked["text"], "You have homework.", "Well done")] == [1] * 3


def test_any_bytes_are_taken_beside_a_running_server(server):
    server.start()
    result = server.run("chat", input="caf\udce9\r\n\n  \n\x1b[2J[bold]\nno line end")

    said = [row["text"] for row in server.export() if row["role"] == "student"]
    assert said == ["/start", "caf�", "\x1b[2J[bold]", "no line end"]
    assert "> �[2J[bold]" in result.stdout
    assert result.stderr == ""


def test_a_terminal_gets_a_prompt_and_ctrl_d_ends_the_chat(server):
    ours, theirs = pty.openpty()
    with server.spawn("chat", stdin=theirs, stdout=theirs) as chat:
        for keys in (b"/help\n", b"\x04"):
            shown = b""
            while not shown.endswith(b"> "):
                shown += os.read(ours, 4096)
            os.write(ours, keys)
    os.close(ours)
    os.close(theirs)

    assert chat.returncode == 0
    assert [row["text"] for row in server.export()[::2]] == ["/start", "/help"]


def test_a_reply_shows_its_picture_in_words_and_its_buttons_by_label():
    reply = Reply(
        "Which one?",
        buttons=(Button("3", "a"), Button("Hint", "b", minor=True)),
        picture=Picture("version", "examples", "Four leaves."),
    )
    assert render(reply, student=1).plain == "Picture: Four leaves.\n\nWhich one?\n\n[3]  [Hint]\n"
