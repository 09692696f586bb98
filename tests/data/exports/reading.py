"""Reading exports back, with libraries that played no part in writing them."""

import csv
import io
import json

import docx
from python_calamine import CalamineWorkbook

AWKWARD = [
    'Commas, "quotes"; and\ta tab',
    "a line\nbreak and\r\nanother",
    "x < t and __this__ <script>alert(1)</script>",
    "🌿 Zoë Иванова",
]


def read_rows(content, format="csv"):
    text = content.decode()
    if format == "jsonl":
        return [json.loads(line) for line in text.splitlines()]
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline=""), strict=True))


def read_sheets(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }
    return {
        name: [dict(zip(headings, row, strict=True)) for row in rows]
        for name, (headings, *rows) in sheets.items()
    }


def read_document(content):
    document = docx.Document(io.BytesIO(content))
    return [it.text for it in document.paragraphs if it.text], document


def pick(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]
