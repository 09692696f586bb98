"""One export: what was asked for, and the students' folders that it is written from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from pkgutil import resolve_name
from typing import BinaryIO

from sqlalchemy import Connection

from data.exports import FORMATS, FormatName, TableName
from data.exports.folders import Folder, Register
from data.exports.students import Scope, students_in
from data.lessons import load_version
from data.school import audit
from dialogue.messages import Picture
from dialogue.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Order:
    """It can be handed to another process."""

    scope: Scope
    format: FormatName
    table: TableName
    now: datetime
    titles: Mapping[str, str]  # of the lessons on offer, by id and in their order


@dataclass(frozen=True, slots=True)
class Export:
    connection: Connection
    order: Order
    draw: Callable[[Lesson, Picture], bytes]

    def write(self, file: BinaryIO) -> None:
        resolve_name(f"data.exports.{FORMATS[self.order.format].writer}")(self, file)

    def folders(self) -> Iterator[Folder]:
        """One student's at a time, so that memory does not grow with their number."""
        everyone = students_in(self.connection, self.order.scope.selection)
        for class_id, students in groupby(everyone, attrgetter("class_id")):
            register = Register(self.connection, class_id, self.order.now, self.order.titles)
            yield from (Folder(self.connection, student, register) for student in students)

    def png(self, picture: Picture) -> bytes:
        return self.draw(load_version(self.connection, picture.lesson), picture)


def log_export(connection: Connection, order: Order) -> None:
    format = FORMATS[order.format]
    detail = f"{format.title}: {order.table}" if format.holds == "table" else format.title
    audit.log(connection, "export", detail, order.scope.selection, order.now, order.scope.teacher)
