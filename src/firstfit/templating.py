"""Filling the files in `templates/`. Those named *.html.jinja escape whatever is put in them."""

from functools import cache
from typing import Any

import jinja2

from firstfit.locating import PACKAGE


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(PACKAGE / "templates"),
        autoescape=jinja2.select_autoescape(["html.jinja"]),
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def fill(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)
