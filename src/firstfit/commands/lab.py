import click


@click.command("lab")
def command() -> None:
    """Draw a chapter's lab from your own functions."""
