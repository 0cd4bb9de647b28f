"""What `firstfit why` shows: the failing call line by line, or the edit that mends it."""

import difflib
from typing import TYPE_CHECKING

import click

from firstfit.judge.result import ExerciseResult
from firstfit.reports import terminal
from firstfit.source.places import printable
from firstfit.source.submission import Source

if TYPE_CHECKING:
    from firstfit.judge.repairs import Repair

_COLOURS = {"-": "red", "+": "green"}


def steps(result: ExerciseResult, columns: int) -> str:
    said = result.feedback
    if result.status == "passed":
        return f"{result.id} passes, so there is no failing call to step through."
    if said.trace is None:
        reason = "This call could not be followed line by line."
        reason = reason if said.call else "There is no call to step through."
        return f"{terminal.render(result, columns, hint=False)}\n\n  {reason}"
    facts = said.call if said.trace.ending else f"{said.call}\n{said.evidence}"
    blocks = [
        terminal.headline(result, columns),
        terminal.paragraph(facts, columns, hanging="    "),
        terminal.table(said.trace, columns),
        said.advice and click.style(terminal.paragraph(said.advice, columns), bold=True),
    ]
    return "\n\n".join(filter(None, blocks))


def offer(result: ExerciseResult, repair: "Repair", columns: int) -> str:
    words = f"{repair.news(result)}\nTo see the edit: firstfit why {result.id} --fix"
    return "\n" + terminal.paragraph(words.strip(), columns)


def edit(source: Source, repair: "Repair", columns: int) -> str:
    """The learner's file is left as it is: typing the edit is theirs to do."""
    lines = []
    for old, new in zip(source.cells, repair.source.cells, strict=True):
        before, after = (cell.text.rstrip("\n").split("\n") for cell in (old, new))
        for group in difflib.SequenceMatcher(None, before, after).get_grouped_opcodes(1):
            lines.append("")
            for kind, start, end, new_start, new_end in group:
                sign = " " if kind == "equal" else "-"
                lines += [
                    f"{sign} {i + old.first_line:>3} | {before[i]}" for i in range(start, end)
                ]
                lines += [f"+     | {text}" for text in after[new_start:new_end] if kind != "equal"]
    heading = f"With this edit, {printable(source.path)} passes {repair.passes}:"
    shown = [click.style(printable(line), fg=_COLOURS.get(line[:1])) for line in lines]
    closing = "Your file has not been changed. Make the edit yourself, and see why it works."
    ends = [terminal.paragraph(text, columns, "") for text in (heading, closing)]
    return "\n".join([ends[0], *shown, "", ends[1]])


def no_edit(result: ExerciseResult, columns: int) -> str:
    if result.feedback.trace is None:
        return steps(result, columns)
    words = (
        f"No small edit was found that makes {result.id} pass.\n"
        f"Step by step: firstfit why {result.id}\nStuck? firstfit hint {result.id}"
    )
    return terminal.paragraph(words, columns, "")
