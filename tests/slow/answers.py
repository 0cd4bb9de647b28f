"""Three students' answers to the assignment `core`, and the marks that they deserve."""

from tests.courses import CORE, COURSE

RIGHT = {id: COURSE.exercises[id].original_text for id in CORE}
ANSWERS = {
    "blank": {},
    "partly": {
        "mae": "def mae(actual, predicted):\n    return (actual - predicted).mean()\n",
        "knn_predict": RIGHT["knn_predict"],
        "nudge_step": "def nudge_step(:\n",
    },
    "right": RIGHT,
}
MARKS = {"blank": [0, 0, 0, 0], "partly": [1, 3, 0, 0], "right": [3, 3, 3, 3]}


def write_answers(folder, answers):
    """Where there is no answer, the stub is handed in."""
    for exercise in COURSE.select(CORE):
        path = folder / exercise.file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(answers.get(exercise.id, exercise.stub), encoding="utf-8")
    return folder
