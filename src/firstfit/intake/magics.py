"""IPython's extras made into plain Python that does nothing, with every line left in its place."""

import re
from collections.abc import Iterator

# The cell magics whose body is the student's Python: IPython runs it, or saves it as a script.
PYTHON_CELL = re.compile(
    r"%%(?:(?:time|timeit|capture|prun|debug|memit)\b|(?:write)?file .*\.py\b)"
)

# Every closing quote is optional, so a match never fails late and the scan is linear.
_TOKEN = re.compile(
    r"""
      \#[^\n]* | \\\n | [][(){}\n]
    | "{3} [^"\\]* (?: (?: \\. | "(?!"") ) [^"\\]* )* (?:"{3})?
    | '{3} [^'\\]* (?: (?: \\. | '(?!'') ) [^'\\]* )* (?:'{3})?
    | " [^"\\\n]* (?: \\. [^"\\\n]* )* "?
    | ' [^'\\\n]* (?: \\. [^'\\\n]* )* '?
    """,
    re.VERBOSE | re.DOTALL,
)
_COMMAND = r"(?:!(?!=)|%%?[A-Za-z_])"
_MAGIC = re.compile(
    rf"""([ \t]*)
    (?: %time[ ]+(?P<timed>[^-\s!%].*)
      | (?: (?:\w[\w., ]*=[ ]*)? {_COMMAND} | \? ) [^\\\n]* (?: \\\n? [^\\\n]* )*
      | [\w.]+ \?\?? [ \t]* (?=\n|\Z)
    )""",
    re.VERBOSE,
)


def logical_lines(text: str, start: int = 0) -> Iterator[tuple[int, str]]:
    """Each logical line from `start`, as plain Python, with where it ends in `text`.

    A magic can only begin one, so `% b` inside brackets and `!` inside a string are left alone.
    """
    while start < len(text):
        magic = _MAGIC.match(text, start)
        if magic is None:
            end = _end_of_line(text, start)
            line = text[start:end]
        elif magic["timed"]:
            end = _end_of_line(text, magic.start("timed"))
            line = magic[1] + text[magic.start("timed") : end]
        else:
            end = magic.end() + 1
            line = f"{magic[1]}pass" + "\n" * text.count("\n", start, end)
        yield end, line
        start = end


def _end_of_line(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        first = text[token.start()]
        if first == "\n" and depth <= 0:
            return token.end()
        depth += (first in "([{") - (first in ")]}")
    return len(text)


def without_magics(text: str) -> str:
    if not any(mark in text for mark in "!%?"):
        return text
    return "".join(line for _, line in logical_lines(text))
