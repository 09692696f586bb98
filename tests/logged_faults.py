"""A logged fault fails its test, whether in this process or in a server that the test ran.

A turn that ends in the tutor's apology is logged as one. A test that causes a fault on purpose
says which, with `@pytest.mark.expects_fault("a pattern in the message")`.
"""

import logging
import re

import pytest

from tests.server import logged_faults


class FaultRecorder(logging.Handler):
    def emit(self, record):
        logged_faults.append(self.format(record))


def pytest_configure(config):
    config.addinivalue_line("markers", "expects_fault(*patterns): errors that the test may log")
    logging.getLogger().addHandler(FaultRecorder(logging.ERROR))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """Look once the fixtures have closed, since a server can also fail as it stops."""
    try:
        yield
    finally:
        faults = logged_faults.copy()
        logged_faults.clear()
    expected = [pattern for mark in item.iter_markers("expects_fault") for pattern in mark.args]
    unexpected = [
        fault for fault in faults if not any(re.search(pattern, fault) for pattern in expected)
    ]
    if unexpected:
        pytest.fail("\n\n".join(["A fault was logged:", *unexpected]), pytrace=False)
