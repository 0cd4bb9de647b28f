"""Parsing Python that somebody else wrote."""

import ast
import re
import warnings
from itertools import islice

TOO_DEEP = "it is nested too deeply, or is not text"
TOO_LONG = "there is too much code in this file"
_MOST_TOKENS = 120_000  # each can take 2 KiB in a syntax tree
_TOKEN = re.compile(r"\w+|\S")


def parse(text: str, filename: str = "<unknown>") -> ast.Module:
    """Whatever is wrong with the text, that is a SyntaxError."""
    if len(text) > _MOST_TOKENS and any(islice(_TOKEN.finditer(text), _MOST_TOKENS, None)):
        raise SyntaxError(TOO_LONG)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text, filename)
    except (ValueError, RecursionError, MemoryError):
        raise SyntaxError(TOO_DEEP) from None
