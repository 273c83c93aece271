"""What `train` and `evaluate` share: labelled rows, and the options of the recipes."""

from collections.abc import Sequence
from dataclasses import Field, fields, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from winnow_model.recipes import Options
from winnow_server.cli.options import EXISTING_FILE
from winnow_server.cli.reading import Command

if TYPE_CHECKING:
    from winnow_model.files import Reader
    from winnow_model.model_file import Task
    from winnow_model.training.labelled import Row
    from winnow_model.training.recipe import Recipe

task_argument = click.argument("task", type=click.Choice(["spam", "sentiment"], case_sensitive=False))


def recipe_options(command: Command) -> Command:
    """Give a command `options`, `seed` and `vectors_from`."""

    @click.option(
        "--seed", type=click.IntRange(0, 2**31), default=0, help="The same seed gives the same result."
    )
    @click.option(
        "--vectors-from",
        type=EXISTING_FILE,
        multiple=True,
        help="Unlabelled text to learn the vectors from. May be repeated. (word2vec-knn recipe)",
    )
    @wraps(command)
    def with_options(**given: Any) -> None:
        command(
            options=Options(**{option.name: given.pop(option.name) for option in fields(Options)}), **given
        )

    decorated: Command = with_options
    for option in reversed(fields(Options)):
        decorated = _as_click_option(option)(decorated)
    return decorated


def make_recipes(
    task: "Task",
    names: list[str],
    options: Options,
    seed: int,
    vectors_from: Sequence[Path],
    reader: "Reader",
) -> list["Recipe"]:
    from winnow_model.training.recipe import Recipe

    unused = options.unused_by(names) + (
        ["vectors_from"] if vectors_from and "word2vec-knn" not in names else []
    )
    if unused:
        raise click.UsageError(f"{_flag(unused[0])} belongs to another recipe. Choose one with --recipe.")
    plain = replace(reader, columns={})
    other_text = tuple(row.text for row in plain.reviews(*vectors_from))
    return [Recipe(task, name, options, seed, other_text) for name in names]


def read_labelled(task: "Task", files: Sequence[Path], reader: "Reader") -> Sequence["Row"]:
    from winnow_model.training.labelled import labelled_comments, labelled_reviews

    if task == "spam":
        return labelled_comments(reader.comments(*files), reader.complain)
    return labelled_reviews(reader.reviews(*files), reader.complain)


def _as_click_option(option: Field[Any]) -> Any:
    flag, recipes = _flag(option.name), option.metadata["recipes"]
    scope = f"{recipes[0]} recipe" if len(recipes) == 1 else "classic recipes"
    meaning = f"{option.metadata['meaning']} ({scope})"
    if isinstance(option.default, bool):
        return click.option(
            f"{flag}/--no-{flag[2:]}", default=option.default, help=meaning, show_default=True
        )
    is_repeated = option.default == ()
    return click.option(
        flag,
        type=click.IntRange(1),
        metavar="N",
        default=option.default,
        multiple=is_repeated,
        help=meaning,
        show_default=not is_repeated,
    )


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
