from pathlib import Path

import click

from rimtattler.options import colony_option, json_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@json_option
@colony_option
def check(file: Path, as_json: bool, colony: str | None) -> None:
    """Fact-check one draft, or one on each line, against the archive.

    A draft is JSON, or a story as `edit` lays it out. It exits with 1 if any draft fails.

    \b
    Example:
      tattler check draft.json
    """
    from factcheck.drafts import parse_drafts
    from newsroom.checks import checking
    from newsroom.config.home import open_colony
    from newsroom.reporters.bundles import spelt_out
    from newsroom.workflow.manuscript import from_manuscript, is_manuscript
    from rimtattler.tables import plain
    from rimtattler.terminal import print_problems, read_text
    from studio_schemas.wording import counted

    text = read_text(file)
    drafts = [from_manuscript(text)] if is_manuscript(text) else parse_drafts(text, str(file))
    all_passed = True
    with open_colony(colony) as archive:
        for draft in drafts:
            verdict = checking.check(archive, spelt_out(archive, draft))
            all_passed &= verdict.passed
            if as_json:
                click.echo(verdict.to_json())
                continue
            draft = draft.reworded(verdict.used)
            summary = f"{counted(verdict.claims, 'claim')}, {counted(verdict.asides, 'aside')}"
            click.echo(plain(f"{'Passed' if verdict.passed else 'Failed'}: {draft.headline[:200]} ({summary})"))
            print_problems(verdict.problems, draft)
    if not all_passed:
        raise SystemExit(1)
