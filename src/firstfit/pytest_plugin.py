"""The pytest entrance."""
