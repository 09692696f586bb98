import json
import logging

from bot.encoders.background_reader import BackgroundReader

ANSWERS = ["the B centre moved closer to T3", "", "T3 grew more teeth"]


def test_lesson_read_gives_a_line_for_each_answer_as_the_chat_reads_it(server, lessons):
    output = server.run("lesson", "read", "leaves", "why-t3", input="\n".join(ANSWERS)).stdout
    readings = [json.loads(line) for line in output.splitlines()]
    assert [it["confirmed"] for it in readings] == [["centre-moved"], [], []]
    assert [it["misconceptions"] for it in readings] == [[], [], ["leaf-changed"]]

    skips = ["/skip"] * lessons["leaves"].position["why-t3"]
    chat = server.run("chat", input="\n".join(["/lesson leaves", *skips, ANSWERS[0]])).stdout
    assert chat.rpartition(ANSWERS[0])[2].count("✓") == 1


def test_an_unknown_step_lists_the_written_ones(server):
    failed = server.run("lesson", "read", "leaves", "train", check=False)
    assert "why-t3, why-new-test" in failed.stderr


def test_a_damaged_model_leaves_answers_unread_and_says_why(tmp_path, lessons, caplog):
    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (tmp_path / name).write_text("damaged")
    with caplog.at_level(logging.WARNING):
        reading = BackgroundReader(tmp_path, None).read(lessons["leaves"].step("why-t3"), "words")
    assert reading is None
    assert "cannot be read" in caplog.text
