"""The one error that users see."""


class FirstfitError(Exception):
    """The call or the course is wrong. Entrances print the message alone and exit with 2."""
