"""The key beneath a plot, which explains the marks that the plot really uses."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.pictures import marks
from bot.pictures.canvas import MARGIN, WIDTH, XY, Canvas
from bot.pictures.colours import INK
from bot.pictures.lettering import SMALL
from bot.pictures.scene import Scene
from core.models.centre import NearestCentre
from dialogue.language.wording import signed
from dialogue.lessons.schema.data import TIE, Data

Icon = Callable[[Canvas, XY], None]
Key = tuple[str, Icon | None]  # words without an icon are a note

ROW = 19
_ICON, _GAP = 18, 11
_ROOM = WIDTH - 2 * MARGIN


class Legend:
    def __init__(self, keys: list[Key]) -> None:
        self._placed: list[tuple[XY, str, Icon | None]] = []
        x, y = 0.0, 0.0
        for words, icon in keys:
            indent = _ICON if icon else 0
            words = SMALL.fit(words, _ROOM - indent)
            width = indent + SMALL.width(words)
            if x and (x + width > _ROOM or not icon):
                x, y = 0, y + ROW
            self._placed.append(((MARGIN + x, y + ROW / 2), words, icon))
            x += width + _GAP
        self.height = y + ROW if keys else 0

    def draw(self, canvas: Canvas, top: float) -> None:
        for (x, y), words, icon in self._placed:
            if icon:
                icon(canvas, (x + 7, top + y))
            canvas.text((x + (_ICON if icon else 0), top + y), words, SMALL, INK, "left")


def label_keys(data: Data) -> list[Key]:
    room = _ROOM if len(data.labels) < 7 else (_ROOM - _GAP) / 2 - _ICON  # two or more to a row
    return [
        (SMALL.fit(data.label_name(label), room), partial(style.example, radius=5.5))
        for label, style in marks.styles(data).items()
    ]


def mark_keys(data: Data, scenes: list[Scene]) -> list[Key]:
    keys = dict(key for scene in scenes for key in _keys(data, scene))
    return sorted(keys.items(), key=lambda key: key[1] is None)


def _keys(data: Data, scene: Scene) -> Iterator[Key]:
    roles = {dot.role for dot in scene.dots}
    classifier = scene.model and scene.model.classifier
    if isinstance(classifier, NearestCentre):
        yield "centre", partial(marks.NEUTRAL.centre, radius=5.5)
        if missing := [label for label in data.dataset.labels if label not in classifier.centres]:
            yield f"No centre for {', '.join(map(data.label_name, missing))}", None
    if scene.score and "training" in roles:
        yield "training", partial(marks.NEUTRAL.example, radius=4.5, faint=True)
    if "right" in roles and not scene.crowded:
        yield "right", marks.right
    if "wrong" in roles:
        yield "wrong", partial(marks.NEUTRAL.missed, radius=5.5) if scene.crowded else marks.wrong
    if "tied" in roles:
        yield TIE, marks.tied
    if any(dot.changed for dot in scene.dots):
        yield "label changed", partial(marks.changed, radius=6.5)
    if any(dot.label is None and dot.role == "training" for dot in scene.dots):
        yield "no label", marks.unlabelled
    if shift := scene.shift:
        feature = data.features[shift.feature]
        amount = f"{signed(shift.amount)} {feature.unit}"
        drawn = any(dot.truth for dot in scene.dots)
        yield f"{feature.name} reads {amount}", _arrow if drawn else None
    if scene.sampled:
        yield f"Showing a sample of the {scene.total:,} {data.nouns}", None
    if len(scene.features) > 2:
        yield f"Only 2 of the {len(scene.features)} features in use are shown", None


def _arrow(canvas: Canvas, at: XY) -> None:
    canvas.arrow((at[0] - 6, at[1]), (at[0] + 6, at[1]), INK)
