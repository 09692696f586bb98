"""The chat's protocol and its guards, without a browser."""

import asyncio
import html
import json
import re
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from limits import RateLimitItemPerHour
from sqlalchemy import func, select

from bot.channels.web import rate_limits
from bot.channels.web.bubbles import paragraphs
from bot.web.security import HEADERS, MAX_BODY, digest
from data.school.accounts.browsers import PAGE
from data.storage.database import StorageError
from data.storage.tables.chat import identities, students
from dialogue.turn.replies import MAX_TEXT, Reply
from tests.bot.channels.web.student import attach_plot, stored_inputs, write_to_student

_ids = count()


async def post(client, headers=None, **input):
    body = json.dumps({"id": str(next(_ids)), **input})
    headers = {"content-type": "application/json", **(headers or {})}
    return await client.post("/chat/inputs", content=body, headers=headers)


def ids_in(response):
    return [int(id) for id in re.findall(r'data-id="(\d+)"', response.json()["html"])]


async def test_looking_creates_no_student(visit, database):
    client = await visit()
    assert (await client.head("/")).status_code == 200
    assert ids_in(await client.get("/chat/messages")) == []
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(students)) == 0


async def test_only_the_hash_of_the_cookie_is_stored(visit, database):
    client = await visit()
    await post(client, text="/start")
    with database.reading() as connection:
        stored = connection.scalars(select(identities.c.address)).one()
    assert stored == digest(client.cookies["labeltutor"]) != client.cookies["labeltutor"]


@pytest.mark.parametrize(
    ("options", "secure"),
    [
        ({}, False),
        ({"url": "https://classroom.test"}, True),
        ({"public_url": "https://school.test"}, True),
    ],
)
async def test_the_cookie_is_guarded(visit, options, secure):
    flags = (await (await visit(**options)).get("/")).headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax"} <= set(flags)
    assert ("Secure" in flags) == secure


async def test_an_input_sent_many_times_is_taken_once(visit, database):
    client = await visit()
    answers = await asyncio.gather(*(post(client, id="same", text="hello") for _ in range(5)))
    assert stored_inputs(database) == ["hello"]
    assert [ids_in(answer) for answer in answers] == [[1, 2]] * 5


async def test_a_stale_tap_gets_a_notice_and_adds_nothing(visit):
    client = await visit()
    old = re.search(r'data-tap="(.+?)"', (await post(client, text="/start")).json()["html"])[1]
    newest = ids_in(await post(client, tap=old))[-1]
    answer = (await post(client, tap=old, after=newest)).json()
    assert answer["notice"]
    assert answer["html"] == ""


async def test_a_transcript_pages_backwards_without_gaps(visit, database):
    client = await visit()
    await post(client, text="/start")
    write_to_student(database, "teacher", *(Reply(f"Note {n}") for n in range(2 * PAGE)))
    answer = await client.get("/chat/messages")
    seen = ids_in(answer)
    while answer.json()["more"]:
        answer = await client.get("/chat/messages", params={"before": seen[0]})
        seen = ids_in(answer) + seen
    assert seen == list(range(1, 2 * PAGE + 3))


async def test_a_picture_is_for_its_student_alone(visit, database, lessons):
    owner, other = await visit(), await visit()
    await post(other, text="/start")
    await post(owner, text="/lesson leaves")
    message = attach_plot(database, lessons["leaves"], tappable=True)
    path = f"/chat/pictures/{message}.png"
    assert (await owner.get(path)).content.startswith(b"\x89PNG")
    assert (await other.get(path)).status_code == 404
    assert (await post(other, picture=message, x=0.5, y=0.5)).status_code == 404
    other.cookies.clear()
    assert (await other.get(path)).status_code == 401


async def test_a_point_counts_only_inside_the_newest_plot(visit, database, lessons):
    client = await visit()
    await post(client, text="/lesson leaves")
    plot = attach_plot(database, lessons["leaves"], tappable=True)
    assert "inside the plot" in (await post(client, picture=plot, x=0, y=0)).json()["notice"]
    await post(client, text="/help")
    assert "earlier" in (await post(client, picture=plot, x=0.5, y=0.5)).json()["notice"]
    assert stored_inputs(database) == ["/lesson leaves", "/help"]


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"sec-fetch-site": "same-origin", "origin": "https://any-proxy.test"}, True),
        ({"origin": "http://classroom.test:8000"}, True),
        ({"origin": "http://school.test"}, True),
        ({"sec-fetch-site": "cross-site"}, False),
        ({"sec-fetch-site": "same-site", "origin": "http://classroom.test:8000"}, False),
        ({"origin": "http://classroom.test:9000"}, False),
        ({"origin": "http://school.test.other.test"}, False),
        ({"origin": "http://school.tes"}, False),
        ({"origin": "null"}, False),
    ],
)
async def test_only_our_own_pages_may_write(visit, database, headers, allowed):
    client = await visit(public_url="http://school.test")
    assert (await post(client, headers, text="hello")).status_code == (200 if allowed else 403)
    form = await client.post("/chat/leave", data={}, headers=headers)
    assert form.status_code == (303 if allowed else 403)
    assert stored_inputs(database) == ["hello"] * allowed


async def test_a_tab_of_another_chat_is_turned_away(visit, database):
    assert (await post(await visit(), {"x-chat": "earlier"}, text="hello")).status_code == 409
    assert stored_inputs(database) == []


async def test_a_cookie_opens_nothing_after_leaving(visit):
    client = await visit()
    await post(client, text="my secret")
    old = {"cookie": f"labeltutor={client.cookies['labeltutor']}"}
    await client.post("/chat/leave")
    assert "labeltutor" not in client.cookies
    assert "my secret" not in (await client.get("/", headers=old)).text


async def test_every_kind_of_response_has_the_headers(visit, tutor, monkeypatch):
    client = await visit()
    responses = [
        await client.get("/"),
        await client.get("/static/style.css"),
        await client.get("/docs"),
        await client.get("/chat/inputs"),
        await post(client, {"origin": "null"}, text="hello"),
        await post(client, text="x" * MAX_BODY),
        await post(client),
    ]
    monkeypatch.setattr(tutor, "take", None)
    responses.append(await post(client, text="hello"))
    assert [it.status_code for it in responses] == [200, 200, 404, 405, 403, 413, 422, 500]
    for response in responses:
        assert {name: response.headers.get(name) for name in HEADERS} == HEADERS
    assert responses[0].headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/openapi.json", "/static/none.css"])
async def test_a_wrong_address_gets_a_friendly_page(visit, path):
    response = await (await visit()).get(path, headers={"accept": "text/html"})
    assert response.status_code == 404
    assert "Go to the chat" in response.text


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[" * 100_000,
        b"\xff",
        b'{"id": "a:b", "text": "x"}',
        b'{"id": "a", "text": "x", "tap": "y"}',
        b'{"id": "a", "text": "x", "after": 99999999999999999999}',
        b'{"id": "a", "picture": 1, "x": NaN, "y": 0}',
    ],
    ids=lambda body: repr(body[:50]),
)
async def test_an_unreadable_request_is_refused_with_a_reason(visit, database, body):
    headers = {"content-type": "application/json"}
    response = await (await visit()).post("/chat/inputs", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert response.json()["reason"]
    assert stored_inputs(database) == []


async def test_the_longest_text_is_kept_and_a_longer_one_refused(visit, database):
    client = await visit()
    assert (await post(client, text="🌿" * MAX_TEXT)).status_code == 200
    assert "10,000" in (await post(client, text="x" * (MAX_TEXT + 1))).json()["reason"]
    assert (await post(client, text="half \ud83c")).status_code == 200
    assert stored_inputs(database) == ["🌿" * MAX_TEXT, "half \N{REPLACEMENT CHARACTER}"]


async def test_an_input_that_was_not_stored_can_be_sent_again(visit, database, monkeypatch):
    def full():
        raise StorageError("database or disk is full")

    client = await visit()
    with monkeypatch.context() as patch:
        patch.setattr(database, "writing", full)
        assert (await post(client, id="one", text="hello")).status_code == 503
    assert (await post(client, id="one", text="hello")).status_code == 200
    assert stored_inputs(database) == ["hello"]


async def test_one_fast_sender_slows_nobody_else(visit, monkeypatch):
    monkeypatch.setattr(rate_limits, "INPUTS", RateLimitItemPerHour(3))
    fast, other = await visit(), await visit()
    assert [(await post(fast, text="hi")).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert (await post(other, text="hi")).status_code == 200


async def test_a_flood_of_guests_spares_students_and_other_networks(visit, monkeypatch):
    monkeypatch.setattr(rate_limits, "GUESTS", RateLimitItemPerHour(3))
    returning = await visit(telegram_rate=1)  # stored by another application, as before a restart
    await post(returning, text="hi")
    guests = [await visit() for _ in range(5)]
    answers = await asyncio.gather(*(post(guest, text="hi") for guest in guests))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 429, 429]
    guests[0].cookies = returning.cookies
    assert (await post(guests[0], text="still here")).status_code == 200
    assert (await post(await visit(ip="127.0.0.2"), text="hi")).status_code == 200


@given(st.text("ab <>&\"'\n🌿"), st.data())
def test_formatting_keeps_the_text_and_bolds_what_was_asked(text, data):
    edges = sorted(data.draw(st.sets(st.integers(0, len(text)))))
    bold = tuple(zip(edges[::2], edges[1::2], strict=False))
    marked = "\n\n".join("\n".join(lines) for lines in paragraphs(Reply(text, bold)))
    plain = re.sub("</?strong>", "", marked)
    assert "<" not in plain
    assert html.unescape(plain) == text
    strong = html.unescape("".join(re.findall("<strong>(.*?)</strong>", marked)))
    assert strong == "".join(text[start:end] for start, end in bold).replace("\n", "")
