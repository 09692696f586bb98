"""The schema as authors meet it: its complaints in plain words, and its JSON for editors."""

import json
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema

from dialogue.lessons.faults import FieldPath, Problem, shown, suggestion
from dialogue.lessons.schema.base import Part
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import AuthoredStep

_COMPLAINTS = {
    "missing": "is missing.",
    "string_too_short": "is empty.",
    "string_too_long": "is too long: it may have {max_length} characters.",
    "string_pattern_mismatch": "may hold only the letters a to z, digits, “-” and “_”.",
    "string_type": "should be plain text. If it holds a colon or brackets, put it in quotes.",
    "too_short": "needs at least {min_length}.",
    "too_long": "may have at most {max_length}.",
    "tuple_type": "should be a list, with a dash before each item or [brackets] round them.",
    "dict_type": "should hold keys, each followed by a colon, a space and its value.",
    "int_parsing": "should be a whole number.",
    "bool_parsing": "should be true or false.",
    "greater_than_equal": "should be at least {ge}.",
    "less_than_equal": "should be at most {le}.",
    "literal_error": "should be {expected}.",
}
_COMPLAINTS |= dict.fromkeys(("model_type", "model_attributes_type"), _COMPLAINTS["dict_type"])


def _parts_in(annotation: Any) -> Iterator[type[Part]]:
    if isinstance(annotation, type) and issubclass(annotation, Part):
        yield annotation
    for inner in get_args(annotation):
        yield from _parts_in(inner)


KINDS: dict[str, Any] = {step.kind_name(): step for step in get_args(get_args(AuthoredStep)[0])}


def explain(error: ValidationError) -> Iterator[Problem]:
    details = error.errors(include_url=False)
    # A list whose items are faulty is also called too short, and a misspelt key also missing.
    above = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    meant = {
        (detail["loc"][:-1], _advice(detail))
        for detail in details
        if detail["type"] == "extra_forbidden"
    }
    for detail in details:
        place = detail["loc"]
        is_misspelt = detail["type"] == "missing" and (place[:-1], _meant(place[-1])) in meant
        if place not in above and not is_misspelt:
            yield _path(place), _message(detail)


def json_schema() -> str:
    schema = Lesson.model_json_schema(schema_generator=_AsAuthorsWrite)
    schema = {"$schema": _AsAuthorsWrite.schema_dialect, **schema}
    return json.dumps(schema, indent=2) + "\n"


class _AsAuthorsWrite(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """An editor takes `No` or `007` for a truth value or a number, where we keep the text."""
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """`Several` may be written as its only item."""
        written = super().function_before_schema(schema)
        return {"anyOf": [written, written["items"]]} if "items" in written else written

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        """A limit on `Several` is on its items, where pydantic would put it on a lone text."""
        written = super().generate_inner(schema)
        if "items" in written.get("anyOf", [{}])[0]:
            return {key.replace("Length", "Items"): value for key, value in written.items()}
        return written

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _path(place: FieldPath) -> FieldPath:
    """Return the path without the kind, which pydantic puts after a step's number."""
    return (*place[:2], *place[3:]) if place[:1] == ("steps",) else place


def _meant(key: str | int) -> str:
    return suggestion(str(key), [str(key)])


def _advice(unknown: ErrorDetails) -> str:
    *parents, key = unknown["loc"]
    part: type[Part] = Lesson
    for depth, name in enumerate(parents):
        if depth == 2 and parents[0] == "steps":
            part = KINDS[str(name)]
        elif isinstance(name, str):
            part = next(_parts_in(part.model_fields[name].annotation))
    return suggestion(str(key), part.model_fields)


def _message(detail: ErrorDetails) -> str:
    path, context = _path(detail["loc"]), detail.get("ctx", {})
    names = [key for key in path if isinstance(key, str) and key != "[key]"]
    name = shown(names[-1]) if names else "The file"
    match detail["type"]:
        case "extra_forbidden":
            return f"{name} is not a key here. {_advice(detail)}"
        case "union_tag_invalid":
            return (
                f"{shown(context['tag'])} is no kind of step. {suggestion(context['tag'], KINDS)}"
            )
        case "union_tag_not_found":
            return f"This step needs a “kind”. {suggestion('', KINDS)}"
        case _ if path and isinstance(path[-1], int):
            name = f"An item of {name}"
    kind = detail["type"]
    if kind == "value_error":
        return str(context["error"])
    complaint = _COMPLAINTS.get(kind, "does not take a value of this kind.")
    return f"{name} {complaint.format_map(context)}"
