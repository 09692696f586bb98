"""A stored lesson as files again. Read back, they give the very same version."""

import csv
import json
import re
import sys
from io import StringIO
from typing import Any

import yaml

from dialogue.schema.lesson import Lesson

_MOST_LINES_INSIDE = 60  # a longer table goes in a file of its own
_FIRST_KEYS = ("id", "kind", "part", "text", "picture", "question", "options", "answer", "actions")


def table_file(lesson: Lesson) -> str | None:
    """The name of the CSV file that goes beside the lesson's, if it needs one."""
    return f"{lesson.id}.csv" if lesson.data.table.count("\n") > _MOST_LINES_INSIDE else None


def table_text(lesson: Lesson) -> str:
    return f"\ufeff{lesson.data.table}\n"  # the mark by which Excel knows UTF-8


def lesson_text(lesson: Lesson) -> str:
    value = json.loads(lesson.stored)
    if file := table_file(lesson):
        del value["data"]["table"]
        value["data"]["file"] = file
    else:
        value["data"]["table"] = _without_empty_columns(lesson.data.table)
    value["steps"] = [
        {key: step[key] for key in _FIRST_KEYS if key in step} | step for step in value["steps"]
    ]
    text = yaml.dump(
        value, Dumper=_AsAuthorsWrite, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return re.sub(r"\n(?=  - id: .*\n    kind: |steps:|ending:)", "\n\n", text)


def _without_empty_columns(table: str) -> str:
    columns = zip(*csv.reader(table.split("\n")), strict=True)
    text = StringIO()
    rows = zip(*(column for column in columns if any(column[1:])), strict=True)
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


class _AsAuthorsWrite(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
