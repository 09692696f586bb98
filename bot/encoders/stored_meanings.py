"""The meanings of the question bank's phrasings, which take half a minute of CPU to work out.

They are kept in a file from one start to the next. Nothing that a user typed goes into it.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from dialogue.language.bank.matching import Bank
from dialogue.language.meaning import Meanings, Packed, Vectors, packed, unpacked

FILE = user_cache_path("labeltutor") / "question-bank.npz"


def study(bank: Bank, meanings: Meanings, file: Path = FILE) -> None:
    """Have the bank study its entries, working out only the meanings that the file lacks."""
    stored = _load(file, meanings)
    used: dict[str, Packed] = {}

    def look_up(texts: Sequence[str]) -> "Vectors | None":
        new = [text for text in texts if text not in stored]
        if (rows := meanings(new)) is None:
            return None
        found = dict(zip(new, packed(rows), strict=True))
        used.update({text: stored[text] if text in stored else found[text] for text in texts})
        return unpacked(np.stack([used[text] for text in texts]))

    if bank.study(look_up) and not used.keys() <= stored.keys():
        _save(file, used)


def _load(file: Path, meanings: Meanings) -> dict[str, Packed]:
    """Return nothing if the file is missing or damaged, or the model now gives other numbers."""
    with suppress(OSError, ValueError, LookupError, EOFError, BadZipFile), file.open("rb") as saved:
        arrays = np.load(saved)
        texts, rows = str(arrays["lines"]).split("\n"), arrays["rows"]
        first = meanings(texts[:1])
        if first is not None and np.array_equal(packed(first), rows[:1]):
            return dict(zip(texts, rows, strict=True))
    return {}


def _save(file: Path, meanings: dict[str, Packed]) -> None:
    with suppress(OSError):  # the next start will only take longer
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, file.name)
            np.savez(draft, lines="\n".join(meanings), rows=list(meanings.values()))
            draft.replace(file)
