"""What must hold after every action. Every module here is loaded, and adds its checks.

A check may type in a chat or download a file: whatever it changes in the database is undone.
"""

from importlib import import_module
from pkgutil import iter_modules

CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
