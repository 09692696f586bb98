"""What every part of a lesson file has in common."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

FACT = re.compile(r"\$\{([^{}]*)\}")

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=60)]
ButtonLabel = Annotated[str, StringConstraints(min_length=1, max_length=34)]
Prose = Annotated[str, StringConstraints(min_length=1)]


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


_T = TypeVar("_T")
# A list, which an author may write as its only item.
Several = Annotated[tuple[_T, ...], BeforeValidator(_as_list)]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, use_attribute_docstrings=True
    )


def plain(wording: str) -> str:
    """An author's wording on one line, to suit every student: with a gap for each fact."""
    return " ".join(FACT.sub("…", wording).replace("**", "").split())
