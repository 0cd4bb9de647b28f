"""The author's loop: starting an exercise, and proving its grader."""
