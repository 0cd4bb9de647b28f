"""Parsing Python that somebody else wrote."""

import ast
import symtable
import sys
import warnings

TOO_DEEP = "it is nested too deeply, or is not text"
_TOO_SHORT_TO_OVERFLOW = 5000


def parse(text: str, filename: str = "<unknown>") -> ast.Module:
    """Whatever is wrong with the text, that is a SyntaxError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if sys.version_info < (3, 11) and len(text) > _TOO_SHORT_TO_OVERFLOW:
                symtable.symtable(text, filename, "exec")  # it raises where ast.parse would crash
            return ast.parse(text, filename)
    except (ValueError, RecursionError, MemoryError):
        raise SyntaxError(TOO_DEEP) from None
