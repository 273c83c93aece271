"""Rebuild the shipped spam model and its card's figures: python -m lab.spam DATA_DIR"""

from pathlib import Path

import click

from lab.spam.build import build
from lab.spam.corpus import load_parts
from winnow_model.model_file import TRAINED


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    parts = load_parts(data / "spam")
    build(parts["train"], parts["tune"], data.parent).to_file().save(TRAINED / "spam.joblib")


if __name__ == "__main__":
    main()
