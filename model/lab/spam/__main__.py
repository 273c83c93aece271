"""Rebuild the shipped spam model and its card's figures: python -m lab.spam DATA_DIR"""

import logging
from pathlib import Path

import click
import torch

from lab.spam.build import Builder, Plan
from lab.spam.card import update_card
from lab.spam.corpus import load_parts
from winnow_model.model_file import TRAINED, ModelFile
from winnow_model.spam.storage import from_file, to_file


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--checkpoints",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/spam",
    show_default=True,
    help="Finished stages are kept here. Delete a stage's file, and those after it, to run it again.",
)
@click.option("--card-only", is_flag=True, help="Measure the shipped model as it is.")
def main(data: Path, checkpoints: Path, card_only: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lab").setLevel(logging.INFO)
    torch.set_flush_denormal(True)
    parts = load_parts(data / "spam")
    if not card_only:
        checkpoints.mkdir(parents=True, exist_ok=True)
        model = Builder(parts["train"], data.parent, checkpoints, Plan()).build(parts["tune"])
        to_file(model).save(TRAINED / "spam.npz")
    update_card(TRAINED / "spam.md", from_file(ModelFile.load("spam")), parts, data.parent / "cases")


if __name__ == "__main__":
    main()
