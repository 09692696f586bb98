"""Students' work, written out as tables. Only names are here, so that this loads at once."""

from typing import Literal

TableName = Literal["messages", "answers", "runs", "reflections", "summary"]
FormatName = Literal["jsonl", "csv"]
