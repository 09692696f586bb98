"""The language model and the reader, made ready in the background so that no tap waits."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Lock, Timer
from typing import NamedTuple

from bot.system.errors import UserError
from dialogue.language.bank.matching import built_in_bank
from dialogue.language.meaning import Meanings, Vectors
from dialogue.lessons.schema.steps import Write
from dialogue.turn.records import Reading

log = logging.getLogger(__name__)

_RETRY_AFTER = 600  # seconds, when the model could not be fetched


class LoadedModel(NamedTuple):
    read: Callable[[Write, str], Reading]
    meanings: Meanings


def load_model(folder: Path | None, patience: float | None = None) -> LoadedModel:
    """Raises `UserError` if the model cannot be had. `patience` is for the entailment model."""
    from bot.encoders import entailment_model, language_model
    from dialogue.language.reader import Reader

    model = language_model.load(folder)
    reader = Reader(model, entailment_model.on_demand(folder, patience))
    return LoadedModel(
        lambda step, answer: reader.read(step.prompt, step.ideas, step.misconceptions, answer),
        model.meanings,
    )


class BackgroundReader:
    def __init__(self, folder: Path | None, patience: float | None) -> None:
        """A reading waits `patience` seconds for the model, or as long as it takes if None."""
        self._folder = folder
        self._patience = patience
        self._model: LoadedModel | None = None
        self._loading: Timer | None = None
        self._began = 0.0
        self._lock = Lock()
        self._settled = Event()  # the model has loaded, or has failed to
        self._in_native_code = Lock()
        self._closed = False

    def prepare(self, after: float = 0) -> None:
        """Load the model, and study the question bank ahead of its first use."""
        with self._lock:
            is_due = time.monotonic() - self._began > _RETRY_AFTER
            if self._loading is None or (is_due and not self._loading.is_alive()):
                self._loading = Timer(after, self._load)
                self._loading.daemon = True  # a download must not keep the process from stopping
                self._began = time.monotonic()
                self._loading.start()

    def read(self, step: Write, answer: str) -> Reading | None:
        model = self._wait_for_model()
        return model.read(step, answer) if model else None

    def meanings(self, texts: Sequence[str]) -> "Vectors | None":
        model = self._wait_for_model()
        return model.meanings(texts) if model else None

    def _wait_for_model(self) -> LoadedModel | None:
        if self._model is None:
            self.prepare()
            self._settled.wait(self._patience)
        return self._model

    def close(self) -> None:
        """Wait for the step in hand: a process that ends in the middle of one aborts."""
        self._closed = True
        with self._in_native_code:
            pass

    def _load(self) -> None:
        try:
            with self._in_native_code:
                if self._closed:
                    return
                from bot.encoders import language_model, stored_meanings
            language_model.fetch(self._folder)
            with self._in_native_code:
                self._model = None if self._closed else load_model(self._folder, self._patience)
        except UserError as error:
            log.warning("%s Until then, written answers are stored without being read.", error)
        finally:
            self._settled.set()
        with self._in_native_code:  # it mends spellings as it is made
            bank = built_in_bank() if self._model and not self._closed else None
        if bank:
            stored_meanings.study(bank, self._meanings_until_closed)

    def _meanings_until_closed(self, texts: Sequence[str]) -> "Vectors | None":
        with self._in_native_code:
            return self._model.meanings(texts) if self._model and not self._closed else None
