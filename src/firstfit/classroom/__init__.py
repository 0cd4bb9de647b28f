"""Grading other people's work, one hand-in or a whole class."""
