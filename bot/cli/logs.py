"""The log: warnings and faults only, on standard error."""

import logging
import traceback


class DiscreetFormatter(logging.Formatter):
    """Shows where a fault arose and its kind, but not its text, which may quote a student."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info:
            _, fault, frames = record.exc_info
            record.exc_text = "".join(traceback.format_tb(frames)) + type(fault).__name__
        return super().format(record)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%F %T"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
