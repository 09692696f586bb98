"""What can happen in the school. Every module here is loaded, and adds its actions.

An action picks what to act on, does it to the product, and then makes the same change in the model.
`world.pick` ends it harmlessly if there is nothing to pick, so all picking comes first. It may
return a word or two on how it went, which is counted.
"""

from importlib import import_module
from pkgutil import iter_modules

DECK = []  # each action, as many times as its weight


def action(weight=1):
    def add(function):
        DECK.extend([function] * weight)
        return function

    return add


for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
