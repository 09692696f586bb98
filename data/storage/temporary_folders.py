"""Temporary folders for students' words, which do not outlast a process that is killed.

Each is locked while it is in use. The lock dies with its process, and so shows what was abandoned.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

_PREFIX = "labeltutor-"


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder, for its owner alone, which goes when the block ends."""
    with TemporaryDirectory(prefix=_PREFIX) as folder, _lock(Path(folder)):
        drafts = Path(folder, "drafts")
        drafts.mkdir()  # only now, or it could be taken for abandoned before it was locked
        yield drafts


def clear_abandoned_folders() -> None:
    for drafts in Path(gettempdir()).glob(f"{_PREFIX}*/drafts"):
        with suppress(OSError):  # it is in use, or is another user's
            if not drafts.parent.is_symlink():
                with _lock(drafts.parent):
                    pass
                shutil.rmtree(drafts.parent)


def _lock(folder: Path) -> FileLock:
    return FileLock(folder / "lock", mode=0o600, blocking=False)
