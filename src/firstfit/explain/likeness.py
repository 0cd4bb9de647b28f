"""How much more like a right answer an edit makes a function read. It only sets the order."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from firstfit.explain.edits import Edit, Function, tokens

Phrases = frozenset[tuple[str, str, str]]  # each is three tokens in a row


def phrases_of(answers: Iterable[str]) -> list[Phrases]:
    return [Likeness(Function(text, {}), []).own for text in answers]


class Likeness:
    """Names do not matter: a parameter is known by its position, and other variables are alike."""

    def __init__(self, f: Function, answers: list[Phrases]) -> None:
        self.text = f.text
        self._of_lines = _reader(frozenset(f.bound), tuple(f.parameters))
        self._around: dict[tuple[int, int], tuple[str, str, Phrases]] = {}
        self.own = self._of_lines(f.text[f.start(f.nodes[0]) :] if f.nodes else "")
        self.right = max(answers, key=lambda right: len(right & self.own), default=frozenset())
        self.lacking = self.right - self.own
        self.is_near = len(self.own & self.right) > min(3, len(self.own) / 6)  # in its design

    def gain(self, edit: Edit, least: float) -> float:
        """About 3 for a token that is put right. Most edits lose, and get `least` at worst."""
        before, after, old = self._around.get(span := edit[2:4]) or self._look_around(*span)
        new = self._of_lines(before + edit.text + after)
        if not (won := len(new & self.lacking)) and least >= 0:
            return least
        lost, strange = (old - new) & self.right, new - old - self.right
        return max(min(won, 3.5) - len(lost) - len(strange) / 2, least)

    def _look_around(self, start: int, end: int) -> tuple[str, str, Phrases]:
        """The text that phrases can reach on each side, and the phrases that stand there now."""
        before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        after = self.text[end:].partition("\n")[0]
        before = " ".join(["?", *left[-2:], ""]) if len(left := tokens(before)) > 2 else before
        after = " ".join(["", *right[:2], "?"]) if len(right := tokens(after)) > 2 else after
        found = before, after, self._of_lines(before + self.text[start:end] + after)
        return self._around.setdefault((start, end), found)


@lru_cache(maxsize=4)
def _reader(variables: frozenset[str], parameters: tuple[str, ...]) -> Callable[[str], Phrases]:
    """A search's candidates mostly have the same names and lines, so they share one of these."""
    names = dict.fromkeys(variables, "_") | {name: f"#{n}" for n, name in enumerate(parameters)}

    def of_line(line: str) -> Phrases:
        found = tokens(line)
        words = ["", *map(names.get, found, found), ""]
        return frozenset(zip(words, words[1:], words[2:], strict=False))

    remembered = lru_cache(maxsize=4096)(of_line)
    return lambda text: (
        frozenset().union(*map(remembered, text.split("\n"))) if "\n" in text else remembered(text)
    )
