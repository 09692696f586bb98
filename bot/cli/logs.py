"""The log: warnings and faults only, on standard error. It holds no student text or secret."""

import logging
import sys
import threading
import traceback
from asyncio import CancelledError

from cachetools import TTLCache

# Other libraries put what they were working on into their messages.
_SAFE_LOGGERS = ("bot", "uvicorn")
_REPEAT_AFTER = 60  # seconds for which a line is not repeated


class DiscreetFormatter(logging.Formatter):
    """Shows where a fault arose and its kind, but not its text, which may quote a student."""

    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(vars(record))
        if record.name.partition(".")[0] not in _SAFE_LOGGERS:
            record.msg = "%s reported a problem, at %s:%d"
            record.args = record.name, record.filename, record.lineno
        if record.exc_info:
            record.exc_text = _trace(record.exc_info[1])
        return super().format(record)


def _trace(fault: BaseException | None) -> str:
    while isinstance(fault, BaseExceptionGroup):
        fault = fault.exceptions[0]
    frames = fault.__traceback__ if fault else None
    return "".join(traceback.format_tb(frames)) + type(fault).__name__


class _RepeatFilter(logging.Filter):
    """Keeps an outage or a flood from filling the disk with one line."""

    def __init__(self) -> None:
        super().__init__()
        self._recent: TTLCache[str, bool] = TTLCache(1000, _REPEAT_AFTER)
        self._lock = threading.Lock()
        self._formatter = DiscreetFormatter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[0] is CancelledError:
            return False  # a stalled request is cancelled when the server stops, which is no fault
        line = self._formatter.format(record)
        with self._lock:
            if line in self._recent:
                return False
            self._recent[line] = True
        return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_RepeatFilter())
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%F %T"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # Each of these would otherwise print its own text.
    logging.captureWarnings(True)
    sys.excepthook = lambda _, fault, __: _log_uncaught(fault)
    threading.excepthook = lambda uncaught: _log_uncaught(uncaught.exc_value)


def _log_uncaught(fault: BaseException | None) -> None:
    logging.getLogger(__name__).error("A fault was not handled", exc_info=fault)
