"""Rebuild the shipped spam model and its card's figures: python -m winnow_model.training.spam DATA_DIR"""

from pathlib import Path

import click

from winnow_model.model_file import TRAINED
from winnow_model.training.spam.card import update_card
from winnow_model.training.spam.corpus import load_sections
from winnow_model.training.spam.fit import train_spam

SPAM_SHARE = 0.03  # Of an ordinary video's comments. Scores are chances on such a page.


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    sections = load_sections(data / "spam")
    if not sections:
        raise click.ClickException(f"{data / 'spam'} has no *.jsonl.gz files.")
    click.echo(
        f"Training on {sum(len(section.examples) for section in sections):,} comments, for some minutes."
    )
    model, scored = train_spam(sections, spam_share=SPAM_SHARE)
    model.save(TRAINED / "spam.joblib")
    update_card(TRAINED / "spam.md", scored, model.settings["thresholds"], SPAM_SHARE)


if __name__ == "__main__":
    main()
