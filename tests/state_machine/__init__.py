"""A small school in which things happen in any order, beside a model of what should come of them.

- `model.py` is what the test expects. It imports nothing of the product.
- `product.py` is the real thing, as students, teachers and the operator meet it.
- `actions/` change both. To add one, write a function under `@action`.
- `checks/` compare the two after every action. To add one, write a function under `@check`.
"""

import pytest

pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in ("actions", "checks", "product")))
