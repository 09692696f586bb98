"""The log: warnings and faults only, on standard error."""

import logging
import traceback
from asyncio import CancelledError


class DiscreetFormatter(logging.Formatter):
    """Shows where a fault arose and its kind, but not its text, which may quote a student."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info:
            _, fault, frames = record.exc_info
            record.exc_text = "".join(traceback.format_tb(frames)) + type(fault).__name__
        return super().format(record)


def _is_news(record: logging.LogRecord) -> bool:
    """A stalled request is cancelled when the server stops, which is no fault."""
    return not (record.exc_info and record.exc_info[0] is CancelledError)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_is_news)
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%F %T"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
