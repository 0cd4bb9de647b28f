"""Which marks are no verdict on the student's work, and must wait for a person."""

from firstfit.result import Result

NO_ANSWER = "No answer to any exercise was found in this hand-in."


def undecided(result: Result) -> dict[str, str]:
    """The reason, by exercise. A verdict on code always says where in it; these never saw any."""
    unseen = [e for e in result.exercises if e.feedback.place is None]
    if sum(e.status == "not_started" for e in unseen) == len(result.exercises):
        return {e.id: NO_ANSWER for e in unseen}
    return {e.id: e.feedback.evidence for e in unseen if e.status == "error"}
