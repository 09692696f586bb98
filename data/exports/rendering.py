"""The templates of the exports that are written as markup."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _storable(value: object) -> object:
    return NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", value) if type(value) is str else value


templates = Environment(
    loader=PackageLoader("data.exports"),
    autoescape=True,
    finalize=_storable,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
