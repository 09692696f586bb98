"""Photos, drawings and tables, over HTTP."""

import asyncio
import base64
import json
import os
import re
import subprocess
import sys
import tempfile
from io import BytesIO
from itertools import count

import httpx
import huggingface_hub
import pytest
import xlsxwriter
from limits import RateLimitItemPerMinute
from sqlalchemy import select

from bot.channels import uploads
from bot.channels.web import uploads as web_uploads
from data.storage.tables.datasets import examples
from tests.bot.channels.web.student import stored_inputs
from tests.photos import file_of, photo, scene

TICK = [[[20, 100], [80, 200], [220, 20]]]

_ids = count()


async def say(client, text):
    return (await client.post("/chat/inputs", json={"id": f"t{next(_ids)}", "text": text})).json()


async def upload(client, *contents, caption="", name="photo.jpg", id=None):
    files = [("file", (name, content)) for content in contents]
    address = f"/chat/uploads?id={id or next(_ids)}"
    return await client.post(address, files=files, data={"caption": caption})


async def draw(client, strokes):
    return await client.post("/chat/drawings", json={"id": f"d{next(_ids)}", "strokes": strokes})


def reply(response):
    return response.raise_for_status().json()["html"].rpartition('class="message tutor')[2]


@pytest.fixture
async def ana(visit):
    client = await visit()
    await say(client, "/project new photos Toys")
    return client


async def test_photos_that_are_sent_twice_count_once(ana, school):
    for _ in range(2):
        sent = await upload(ana, photo(), b"damaged", photo(seed=1), caption="/add ball", id="a")
        assert list(sent.json()["thumbnails"]) == ["a.00", "a.02"]
    assert "open 1 picture" in reply(sent)
    assert stored_inputs(school.database)[1:] == ["📷 3 photos /add ball"]
    assert len(school.rows(select(examples))) == 2


async def test_the_photos_that_voted_are_shown_with_the_one_that_was_tried(ana):
    for thing in ("ball", "fence"):
        files = [photo(thing, seed) for seed in range(3)]
        await upload(ana, *files, caption=f"/add {thing}", id=thing)
    for words in ("/model neighbours 3", "/train"):
        await say(ana, words)
    said = reply(await upload(ana, photo("fence", 9), caption="/try", id="new"))
    shown = re.findall(r'data-thumbnail="(\w+)\.', said)
    assert (shown, "New: fence" in said) == (["new", "fence", "fence", "fence"], True)


async def test_a_browser_may_keep_only_its_own_students_thumbnails(ana, visit):
    await upload(ana, photo(), caption="/add ball", id="a")
    ben = await visit()
    await say(ben, "/start")
    assert (await ana.get("/chat/thumbnails")).json() == {"keys": ["a.00"]}
    assert (await ben.get("/chat/thumbnails")).json() == {"keys": []}


async def test_no_photo_is_stored_in_the_database_the_log_or_a_temporary_file(server, tmp_path):
    mark = b"a mark that only the photo holds"
    # Each is larger than an upload that would usually be kept in memory.
    large = photo(comment=mark) + os.urandom(2**21)
    webp = file_of(scene(), "WEBP", xmp=mark) + os.urandom(2**21)
    await asyncio.to_thread(server.start)
    async with httpx.AsyncClient(base_url=server.url, timeout=60) as client:
        await client.get("/")
        await say(client, "/project new photos Toys")
        sent = await upload(client, large, webp, b"damaged " + mark, caption="/add ball")
    server.kill()

    thumbnails = [base64.b64decode(jpeg) for jpeg in sent.json()["thumbnails"].values()]
    assert len(thumbnails) == 2
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"/add ball" in written
    for piece in (mark, b"JFIF\0", large[700:730], webp[60:90], thumbnails[0][700:730]):
        assert piece not in written
        assert base64.b64encode(piece[: len(piece) // 3 * 3]) not in written


async def test_a_large_upload_opens_no_temporary_file(ana, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: pytest.fail("It went to disk"))
    assert "Added 1" in reply(await upload(ana, photo() + bytes(5 * 2**20), caption="/add ball"))


async def test_past_each_limit_the_rest_is_kept_and_the_limit_is_named(ana, school, monkeypatch):
    assert "the last 2 again" in reply(await upload(ana, photo(), *[b"x"] * 31, caption="/add a"))
    assert "up to 20 MB" in reply(await upload(ana, bytes(20 * 2**20 + 1)))
    assert (await upload(ana, bytes(22 * 2**20))).status_code == 413
    monkeypatch.setattr(uploads, "PICTURES", RateLimitItemPerMinute(1))
    assert "left out 1 file" in reply(await upload(ana, photo(seed=1), photo(seed=2)))
    assert len(school.rows(select(examples))) == 2

    monkeypatch.setattr(web_uploads, "MOST_HELD", 100)
    assert (await upload(ana, photo())).status_code == 429


@pytest.mark.parametrize("kind", ["multipart/form-data; boundary=b", "multipart/form-data", "a/b"])
async def test_a_body_that_is_no_form_is_refused(ana, kind):
    response = await ana.post("/chat/uploads?id=a", content=b"x", headers={"content-type": kind})
    assert response.status_code == 422


async def test_without_the_model_photos_are_refused_and_drawings_kept(
    visit, school, tmp_path, monkeypatch
):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, **__: 1 / 0)
    client = await visit(picture_model=tmp_path / "none")
    await say(client, "/project new photos Toys")
    assert "look at photos just now" in reply(await upload(client, photo(), caption="/add ball"))
    await say(client, "/project new drawings Marks")
    await say(client, "/add tick")
    await draw(client, TICK)
    assert [(len(row.ink), row.vector) for row in school.rows(select(examples))] == [(784, None)]


async def test_a_drawing_is_kept_unless_it_is_blank(ana, school):
    await say(ana, "/project new drawings Marks")
    await say(ana, "/add tick")
    assert "blank" in reply(await draw(ana, [[[5, 5]]]))
    assert (await draw(ana, [[[0, 256]]])).status_code == 422
    assert (await draw(ana, [[[0, 0]] * 3000] * 2)).status_code == 422
    await draw(ana, TICK)
    [row] = school.rows(select(examples))
    assert (len(row.ink), len(row.vector)) == (784, 512)


async def test_a_workbook_is_read_as_a_table(ana, school):
    with xlsxwriter.Workbook(file := BytesIO()) as workbook:
        workbook.add_worksheet("Cover").write(0, 0, "About these animals")
        sheet = workbook.add_worksheet()
        sheet.write(0, 0, "A title")
        for place, row in enumerate([("legs", "beast"), *[(2, "bird"), (4, "cat")] * 5]):
            sheet.write_row(place + 2, 1, row)
    await say(ana, "/project new table Animals")
    assert "CSV or XLSX" in reply(await upload(ana, file.getvalue()[:300], name="a.xlsx"))
    assert "Added 10 rows" in reply(await upload(ana, file.getvalue(), name="a.xlsx"))
    assert json.loads(school.rows(select(examples))[0].cells) == ["2", "bird"]


async def test_a_teacher_turns_photos_off_and_on(school, school_class, client):
    student = school.client(await school.join(school_class, "Ana"))
    await say(student, "/project new photos Toys")
    switch = f"/teacher/classes/{school_class.id}/photos"
    assert "Turn photos on" in (await client.post(switch)).text
    assert "turned photos off" in reply(await upload(student, photo(), caption="/add ball"))
    assert school.rows(select(examples)) == []
    assert "Turn photos off" in (await client.post(switch, data={"allowed": "true"})).text
    assert "Added 1" in reply(await upload(student, photo(), caption="/add ball"))


def test_a_server_loads_nothing_for_photos_until_it_needs_to():
    code = "import sys, bot.server.process, bot.channels.telegram.channel; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "bot.channels.uploads" in loaded
    assert not re.search(r"\b(onnx|safetensors|pi_heif|numpy)\b", loaded)
