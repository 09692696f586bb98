"""Fault and fuzz tests are short, unless `FULL_SIZE=1` is in the environment."""

import os

_IS_FULL = os.environ.get("FULL_SIZE") == "1"


def size(short, full):
    return full if _IS_FULL else short
