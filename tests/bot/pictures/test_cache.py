import asyncio
import threading
from contextlib import closing
from dataclasses import replace
from decimal import Decimal

import pytest

from bot.pictures import cache as module
from bot.pictures.cache import PictureCache, key
from bot.pictures.draw import draw
from core.training import EmptyLabels
from data.storage.lesson_versions import store_version
from tests.bot.pictures.lessons import LEAVES, SORTER, opened, picture, relabelled

MODEL = picture(LEAVES, "model")


@pytest.fixture
def gallery(database):
    with database.writing() as connection:
        store_version(connection, LEAVES)
        store_version(connection, SORTER)
    with closing(PictureCache(database)) as gallery:
        yield gallery


@pytest.fixture
def drawings(monkeypatch):
    """The thread of each drawing."""
    threads = []

    def counted(*args):
        threads.append(threading.current_thread())
        return draw(*args)

    monkeypatch.setattr(module, "draw", counted)
    return threads


async def test_a_class_asking_for_one_picture_has_it_drawn_once_off_the_loop(gallery, drawings):
    pngs = await asyncio.gather(*(gallery.png(replace(MODEL, alt=str(n))) for n in range(30)))
    assert {*pngs, await gallery.png(MODEL)} == {draw(LEAVES, MODEL)}
    [thread] = drawings
    assert thread is not threading.current_thread()


async def test_one_who_gives_up_does_not_spoil_it_for_another(gallery):
    impatient, patient = (asyncio.create_task(gallery.png(MODEL)) for _ in range(2))
    await asyncio.sleep(0)
    impatient.cancel()
    assert await patient == draw(LEAVES, MODEL)


async def test_old_pictures_are_forgotten(database, gallery, drawings, monkeypatch):
    monkeypatch.setattr(module, "_KEPT_BYTES", len(draw(LEAVES, MODEL)) + 1000)
    with closing(PictureCache(database)) as small:
        for shown in (MODEL, picture(LEAVES, "examples"), MODEL):
            await small.png(shown)
    assert len(drawings) == 3


async def test_a_failure_is_not_remembered(gallery, drawings):
    untrainable = replace(MODEL, setup=relabelled(LEAVES, A1="B", A2="B"))
    for _ in range(2):
        with pytest.raises(EmptyLabels):
            await gallery.png(untrainable)
    assert len(drawings) == 2


async def test_the_size_is_known_without_drawing(gallery, drawings):
    size = await gallery.size(MODEL)
    assert not drawings
    assert opened(await gallery.png(MODEL)).size == size


async def test_a_tap_gives_one_number_for_each_feature_in_use(gallery):
    assert await gallery.point_at(picture(SORTER, "model"), 0.5, 0.5) == (Decimal(5),)
    assert len(await gallery.point_at(MODEL, 0.5, 0.5)) == 2


def test_a_key_names_what_is_drawn():
    assert key(MODEL) == key(replace(MODEL, alt="Other words", tappable=True))
    others = [{"focus": "T1"}, {"lesson": "x"}, {"setup": relabelled(LEAVES, A2="B")}, {}]
    assert len({key(replace(MODEL, **change)) for change in others}) == len(others)
