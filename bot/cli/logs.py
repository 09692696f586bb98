"""The log: warnings and faults only, on standard error."""

import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Shows where a fault arose and its kind, but not its text, which may quote a student."""

    def formatException(self, ei: Any) -> str:
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), getattr(kind, "__name__", "")])


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%F %T"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
