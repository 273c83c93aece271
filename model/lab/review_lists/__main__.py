"""Rebuild the shipped review-list model and its card's figures: python -m lab.review_lists DATA_DIR"""

from pathlib import Path

import click

from lab.cards import fill_tables
from lab.leakage import find_test_texts
from lab.review_lists.corpus import load_samples
from lab.review_lists.figures import held_out_table
from lab.review_lists.fit import fit
from winnow_model.model_file import TRAINED
from winnow_model.review_lists.classifier import NAME


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    samples = load_samples(data)
    leaked = set(find_test_texts([sample.text for sample in samples], data.parent))
    samples = [sample for row, sample in enumerate(samples) if row not in leaked]
    fit(samples).to_file().save(TRAINED / f"{NAME}.npz")
    fill_tables(TRAINED / f"{NAME}.md", {"lists": held_out_table(samples)})


if __name__ == "__main__":
    main()
