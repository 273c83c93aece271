from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from winnow_model.recipes import RECIPES, Options
from winnow_server.cli.reading import progress_bar, reads_files, say
from winnow_server.cli.recipe_options import make_recipes, read_labelled, recipe_options, task_argument

if TYPE_CHECKING:
    from winnow_model.files import Reader
    from winnow_model.model_file import Task
    from winnow_model.training.labelled import Row

_ADVICE = {
    "better": "To use it: {command}",
    "no better": "Keep the shipped model, or label more of what it gets wrong. To try yours: {command}",
    "worse": "Keep the shipped model.",
}


@click.command()
@task_argument
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The model."
)
@click.option(
    "--recipe",
    type=click.Choice(RECIPES, case_sensitive=False),
    default="default",
    help="The default builds on the shipped model. The others learn from your labels alone.",
)
@click.option("--corrections", is_flag=True, help='Also learn from your "spam" and "not spam" marks.')
@partial(reads_files, required=False)
@recipe_options
def train(
    task: "Task",
    files: tuple[Path, ...],
    reader: "Reader",
    output: Path,
    recipe: str,
    corrections: bool,
    options: Options,
    seed: int,
    vectors_from: tuple[Path, ...],
) -> None:
    """Train a model on labelled files, on your corrections, or on both.

    FILES are as for `winnow scan`, with a label column: spam or ham; or negative, neutral or positive, for
    which a rating can stand in. A model card is written beside the model.
    """
    from winnow_model.files.writers import check_output, mode_for, writing
    from winnow_model.reports.model_card import model_card, validation_method
    from winnow_model.training import own_model
    from winnow_server.cli.figures import print_figures

    if corrections and task != "spam":
        raise click.UsageError("Corrections are for spam models only.")
    if not files and not corrections:
        raise click.UsageError(f"Give a labelled FILE{', or --corrections' if task == 'spam' else ''}.")
    card = output.with_name(f"{output.name}.md")
    for path in output, card:
        check_output(path, [*files, *vectors_from])
    with progress_bar() as bar:
        step = bar.add_task("Training for validation", total=2)
        (chosen,) = make_recipes(task, [recipe], options, seed, vectors_from, reader)
        rows = read_labelled(task, files, reader) if files else []
        rows = _with_corrections(rows, reader) if corrections else rows
        trained = own_model.train(
            chosen, rows, lambda: bar.update(step, advance=1, description="Training on all")
        )
    sources = [file.name for file in files] + (["stored corrections"] if corrections else [])
    with writing(card) as card_draft, writing(output, mode_for(files)) as draft:
        card_draft.write_text(model_card(trained, output, sources), "utf-8")
        trained.model.save(draft)
    say(validation_method(trained))
    print_figures(task, [trained.validation, trained.shipped])
    say(trained.standing.text)
    say(f"Written to {output}, with its card {card}")
    say(_ADVICE[trained.standing.outcome].format(command=f"winnow serve --{task}-model {output}"))


def _with_corrections(rows: Sequence["Row"], reader: "Reader") -> Sequence["Row"]:
    from winnow_model.files import CommentRow
    from winnow_model.training.own_model import with_corrections
    from winnow_server.corrections import Corrections

    stored = list(reader.comments_from(Corrections().rows(), "stored corrections"))
    if not stored and not rows:
        raise click.ClickException(
            'There are no corrections yet. Mark comments as "spam" or "not spam" first.'
        )
    say(f"Stored corrections: {len(stored):,}")
    return with_corrections(cast(Sequence[CommentRow], rows), stored)
