"""Pairing hand-ins with the people in a gradebook. Where in doubt, it pairs nobody."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from firstfit.classroom.gradebooks import BRIGHTSPACE, MOODLE, SYSTEMS, Gradebook, Person
from firstfit.errors import FirstfitError
from firstfit.intake import Handin
from firstfit.result import printable

_LOST_IN_A_FILE_NAME = re.compile(r"""[\\/:*?"<>|'\u2019]""")


def match(book: Gradebook, layout: str, handins: Sequence[Handin]) -> dict[str, Person | str]:
    """For each hand-in's id, its person, or why it has none."""
    source = next((system for system in SYSTEMS if system.lower() == layout), None)
    if source not in (None, book.system):
        raise FirstfitError(f"The hand-ins come from {source}, but the roster from {book.system}.")
    # Brightspace's download has a number for each student that its gradebook does not show.
    names_count = source in (None, BRIGHTSPACE)
    if source == BRIGHTSPACE and not any(person.name for person in book.people):
        raise FirstfitError(
            "Brightspace's hand-ins are matched by name, and the roster has none. "
            "Export it again with First Name and Last Name ticked."
        )
    if names_count and any(re.search("[\udc80-\udcff]", person.name) for person in book.people):
        raise FirstfitError(
            "The roster's names are not UTF-8 text, so they cannot be matched. "
            "Use the export as the LMS gave it, or save it as CSV UTF-8."
        )
    by_id, by_name = defaultdict(list), defaultdict(list)
    for person in book.people:
        for key in {key.casefold() for key in (person.ids if names_count else person.ids[:1])}:
            by_id[key].append(person)
        if names_count and person.name:
            by_name[_words(person.name)].append(person)

    def candidates(handin: Handin) -> list[Person]:
        found = by_id[handin.id.casefold()]
        if source in (MOODLE, BRIGHTSPACE):  # a group's or an inner number may equal anybody's
            found = [person for person in found if _could_be(handin, person)]
        return found or by_name[_words(handin.name or handin.id)]

    options = {printable(handin.id): candidates(handin) for handin in handins}
    claims = Counter(found[0] for found in options.values() if len(found) == 1)

    def verdict(found: list[Person]) -> Person | str:
        if len(found) != 1:
            return f"could be any of {len(found)} people" if found else "is not in the roster"
        return found[0] if claims[found[0]] == 1 else "fits the same person as another hand-in"

    return {student: verdict(found) for student, found in options.items()}


def _words(name: str) -> tuple[str, ...]:
    """A name without its order, case, accents and punctuation."""
    spelled = unicodedata.normalize("NFKD", _LOST_IN_A_FILE_NAME.sub("", printable(name)))
    letters = "".join(c for c in spelled if not unicodedata.combining(c))
    words = re.split(r"[\s,._-]+", letters.casefold())
    return tuple(sorted(filter(None, words)))


def _could_be(handin: Handin, person: Person) -> bool:
    theirs, ours = (
        {word for word in _words(name) if not word.isdigit()} - {"participant"}
        for name in (handin.name, person.name)
    )
    return not (theirs and ours) or bool(theirs & ours)
