"""English that the messages of several parts share."""

from collections.abc import Iterable


def in_words(items: Iterable[str], word: str = "and") -> str:
    """One or more items as a sentence lists them: `a`, `a and b`, `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last
