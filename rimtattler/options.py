"""Options that several commands share."""

from pathlib import Path

import click

from studio_schemas.errors import Refusal

colony_option = click.option("--colony", metavar="NAME", help="Work on this colony, not the latest one.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
story_argument = click.argument("story_id", metavar="STORY", type=int)
out_option = click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Build the gazette here, not in the usual folder."
)
reporter_option = click.option(
    "--reporter",
    type=click.Choice(["wire", "claude", "local"], case_sensitive=False),
    help="Who writes. By default Claude if there is an API key, and otherwise the rule-based wire reporter.",
)
revision_option = click.option(
    "--draft", "revision", type=int, metavar="N", help="Refuse if the story has moved on from this draft."
)


def expect_suffix(file: Path, *suffixes: str) -> None:
    # A save given here by mistake must not be overwritten.
    if file.suffix.lower() not in suffixes:
        allowed = " or ".join(suffix for suffix in suffixes if suffix != ".htm")
        raise Refusal(f"Give a file name that ends in {allowed}, not {file.name!r}.")
