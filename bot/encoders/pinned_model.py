"""Fetching a pretrained model from Hugging Face, and checking that it is the one we know."""

import hashlib
import logging
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from bot.system.errors import UserError


@dataclass(frozen=True, slots=True)
class PinnedModel:
    title: str  # as it is called after "the" in a sentence
    name: str
    revision: str
    checksums: Mapping[str, str]  # the SHA-256 of each file

    def fetch(self, folder: Path | None = None) -> Path:
        """Return the folder that holds the model, downloading what is not there yet."""
        folder = folder or self._usual_folder
        for file in self.missing(folder):
            self._download(file, folder)
        return folder

    def missing(self, folder: Path | None = None) -> list[str]:
        """Return the files that have still to be downloaded."""
        folder = folder or self._usual_folder
        # Unlike `is_file`, this raises nothing where the folder may not be read.
        return [file for file in self.checksums if not os.access(folder / file, os.F_OK)]

    def fetch_and_check(self, folder: Path | None = None) -> Path:
        """Do as `fetch` does, and raise `UserError` unless each file has its checksum."""
        folder = self.fetch(folder)
        if wrong := [file for file in self.checksums if not self._is_intact(file, folder)]:
            raise UserError(
                f"The {self.title} in {folder} cannot be read, or does not match its checksum. "
                f"Delete {' and '.join(wrong)} there, and it will be fetched again."
            )
        return folder

    @property
    def _usual_folder(self) -> Path:
        return user_cache_path("labeltutor") / self.name

    def _is_intact(self, file: str, folder: Path) -> bool:
        try:
            with (folder / file).open("rb") as opened:
                return hashlib.file_digest(opened, "sha256").hexdigest() == self.checksums[file]
        except OSError:
            return False

    def _download(self, file: str, folder: Path) -> None:
        from huggingface_hub import close_session, hf_hub_download  # only the first use needs it

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # offline, it reports each try
        print(f"Fetching the {self.title}, once only: {self.name}, {file}", file=sys.stderr)
        try:
            hf_hub_download(self.name, file, revision=self.revision, local_dir=folder)
        except Exception as error:  # the client lets its HTTP library's errors through
            raise self._not_fetched(folder, str(error)) from error
        finally:
            close_session()
        if not self._is_intact(file, folder):
            (folder / file).unlink()
            raise self._not_fetched(folder, f"{file} did not match its checksum")

    def _not_fetched(self, folder: Path, cause: str) -> UserError:
        return UserError(
            f"The {self.title} could not be fetched from Hugging Face. Try again when online, or "
            f"copy {' and '.join(self.checksums)} of {self.name} into {folder}. ({cause})"
        )
