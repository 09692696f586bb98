"""labeltutor demo."""


def demo() -> None: ...
