import asyncio
import math
import shutil
from io import BytesIO
from pathlib import Path
from threading import Event

import huggingface_hub
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from bot.encoders import on_demand, picture_encoder
from bot.encoders.drawings import ink_of, sheet_of
from bot.encoders.photos import confined_copy, plain_copy, thumbnail_of
from bot.encoders.picture_encoder import PictureEncoder, encode_photo
from bot.encoders.picture_model import MODEL
from bot.encoders.pinned_model import PinnedModel
from bot.system.errors import UserError
from core.vectors import LENGTH, dimensions
from dialogue.turn.uploads import Unusable
from tests.photos import file_of, photo, scene

# Made as `turned` makes its picture. The library that reads HEIC cannot write it.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


def turned(format):
    """Red beside blue, with a note that it is to be shown with the red at the top."""
    picture, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 64, 64))
    exif[ExifTags.Base.Orientation] = 6
    return HEIC if format == "HEIC" else file_of(picture, format, exif=exif)


def small_copy(content):
    return plain_copy(content) or confined_copy(content)


def problem_of(work, *arguments):
    with pytest.raises(Unusable) as raised:
        work(*arguments)
    return raised.value.problem


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIC"])
def test_a_rotated_photo_is_stood_upright(format):
    upright = small_copy(turned(format))
    assert upright.size == (64, 128)
    assert upright.getpixel((32, 20)) == pytest.approx((255, 0, 0), abs=30)
    assert upright.getpixel((32, 108)) == pytest.approx((0, 0, 255), abs=30)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize(
    ("picture", "format", "options", "grey"),
    [
        (Image.new("RGBA", (9, 9)), "PNG", {}, 255),
        (Image.new("LA", (9, 9), (0, 128)), "PNG", {}, 127),
        (Image.new("P", (9, 9)), "GIF", {"transparency": 0}, 255),
        (Image.new("I;16", (9, 9), 100 * 257), "PNG", {}, 100),
        (Image.new("CMYK", (9, 9), (0, 0, 0, 155)), "JPEG", {}, 100),
        (Image.new("1", (3000, 1), 1), "BMP", {}, 255),
        (Image.new("L", (9, 9), 100), "JPEG", {"exif": b"Exif\0\0MM\0*nonsense"}, 100),
    ],
)
def test_every_kind_of_pixel_is_seen_as_it_looks_on_white(picture, format, options, grey):
    seen = small_copy(file_of(picture, format, **options))
    assert seen.getpixel((0, 0)) == pytest.approx((grey,) * 3, abs=2)


def test_fifty_megapixels_work_and_far_more_are_refused_unread():
    assert small_copy(file_of(Image.new("L", (8160, 6144), 9))).size == (1020, 768)
    for side in (9_000, 20_000):
        header = bytearray(file_of(Image.new("1", (8, 8)), "BMP"))
        header[18:26] = side.to_bytes(4, "little") * 2
        assert problem_of(small_copy, bytes(header)) == "too_big"


@pytest.mark.parametrize("content", [b"", b"a,b\n1,2", photo()[:900], HEIC[:-40], b"%!PS-Adobe"])
def test_a_damaged_file_is_refused(content):
    assert problem_of(small_copy, content) == "damaged"


@settings(max_examples=120)
@given(
    st.sampled_from(["JPEG", "PNG", "GIF", "BMP"]),
    st.integers(0, 600),
    st.binary(min_size=1, max_size=4),
)
def test_any_damage_gives_a_photo_or_a_refusal(format, place, damage):
    whole = file_of(scene(size=(24, 24)), format)
    try:
        seen = plain_copy(whole[:place] + damage + whole[place + len(damage) :])
    except Unusable:
        return
    assert seen is None or (seen.mode == "RGB" and max(seen.size) <= 1024)


def test_a_file_that_crashes_its_decoder_leaves_the_server_running():
    assert problem_of(small_copy, HEIC.replace(b"Exif", b"\xffxif", 1)) == "damaged"


def test_a_thumbnail_keeps_none_of_the_photos_metadata():
    thumbnail = thumbnail_of(small_copy(photo(comment=b"taken at home")))
    assert b"taken at home" not in thumbnail
    assert Image.open(BytesIO(thumbnail)).size == (200, 150)


def test_a_drawing_is_the_same_at_any_size_and_place():
    tick = [(0, 10), (10, 20), (30, 0)]
    small, large = ([[(at + k * x, at + k * y) for x, y in tick]] for k, at in ((1, 200), (7, 3)))
    first, second = (np.frombuffer(ink_of(sheet_of(lines)), np.uint8) for lines in (small, large))
    assert first.tolist() == pytest.approx(second.tolist(), abs=40)
    assert (len(first), first[0], first.max()) == (28 * 28, 0, 255)


@pytest.mark.parametrize("strokes", [[], [[]], [[(9, 9)]], [[(9, 9), (11, 10)]]])
def test_nothing_or_a_stray_touch_is_blank(strokes):
    assert problem_of(sheet_of, strokes) == "blank"


async def test_like_things_get_like_vectors():
    network = await picture_encoder.picture_encoder(None).network()
    files = [photo(thing, seed) for thing in ("ball", "fence") for seed in (1, 2)]
    encodings = [(await encode_photo(file, network)).image.encoding for file in files]
    ball, other_ball, fence, other_fence = (dimensions(each.vector) for each in encodings)
    assert (encodings[0].encoder, len(ball)) == ("timm/resnet18.a1_in1k", 512)
    assert math.hypot(*ball) == pytest.approx(LENGTH, rel=0.03)
    assert math.dist(ball, other_ball) < math.dist(ball, fence) > math.dist(fence, other_fence)


async def test_a_missing_model_is_asked_for_again_later(tmp_path, monkeypatch, caplog):
    def offline(*_, **__):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    monkeypatch.setattr(on_demand, "_RETRY_AFTER", -1)
    encoder = PictureEncoder(tmp_path)
    assert await encoder.network() is None
    assert f"copy model.safetensors of timm/resnet18.a1_in1k into {tmp_path}" in caplog.text

    shutil.copy(MODEL.fetch() / "model.safetensors", tmp_path)
    assert await asyncio.wrap_future(encoder.prepare()) is not None


@pytest.mark.parametrize("is_here", [True, False])
async def test_a_photo_waits_for_a_slow_load_but_not_for_a_download(monkeypatch, tmp_path, is_here):
    go_on = Event()
    monkeypatch.setattr(picture_encoder, "_PATIENCE", 0.2)
    monkeypatch.setattr(PinnedModel, "fetch", lambda *_: is_here or go_on.wait())
    monkeypatch.setattr(picture_encoder, "ResNet", lambda _: go_on.wait())
    waiting = asyncio.create_task(
        PictureEncoder(None if is_here else tmp_path).network_for_photos()
    )
    await asyncio.wait([waiting], timeout=0.6 if is_here else None)
    go_on.set()
    assert bool(await waiting) == is_here


def test_other_weights_are_neither_kept_nor_used(tmp_path, monkeypatch):
    def download(name, file, revision, local_dir):
        (local_dir / file).write_text("other weights")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(UserError, match="did not match its checksum"):
        MODEL.fetch(tmp_path)
    assert list(tmp_path.iterdir()) == []

    download(MODEL.name, "model.safetensors", MODEL.revision, tmp_path)
    with pytest.raises(UserError, match=r"checksum\. Delete model\.safetensors"):
        MODEL.fetch_and_check(tmp_path)


def test_the_models_can_be_fetched_ahead(server):
    said = server.run("fetch-models").stdout
    assert f"picture model is ready in {MODEL.fetch()}" in said
    assert "entailment model is ready" in said
