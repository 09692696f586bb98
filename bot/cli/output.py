"""Where a command's result goes: standard output, or a file that is replaced only when complete."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from bot.system.errors import UserError


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    try:
        with _open(path) as file:
            yield file
    except BrokenPipeError:
        raise  # the reader has all that it wants, as with `head`, and Typer ends quietly
    except OSError as error:
        raise UserError(f"Cannot write {path or 'the output'}: {error.strerror}.") from error


def _open(path: Path | None) -> AbstractContextManager[BinaryIO]:
    if path is None:
        return open(sys.stdout.fileno(), "wb", closefd=False)
    if path.exists() and not path.is_file():  # a pipe or a device, which must stay what it is
        return path.open("wb")
    return _replacing(Path(os.path.realpath(path)))


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    with TemporaryDirectory(dir=path.parent, prefix=".labeltutor-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)  # students' work is for its owner alone, like the database
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
