from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow_model.recipes import RECIPES, Options
from winnow_model.schema import Sensitivity
from winnow_server.cli.options import sentiment_model_option, spam_model_option
from winnow_server.cli.reading import lost_rows, progress_bar, reads_files, say, sensitivity_option
from winnow_server.cli.recipe_options import make_recipes, read_labelled, recipe_options, task_argument

if TYPE_CHECKING:
    from winnow_model.files import Reader
    from winnow_model.model_file import Task

_REPORTS = (".html", ".png", ".svg", ".pdf")


@click.command()
@task_argument
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    help="An .html page, or .png, .svg or .pdf plots.",
)
@click.option(
    "--recipe",
    "recipes",
    type=click.Choice([*RECIPES, "all"], case_sensitive=False),
    multiple=True,
    help="Cross-validate this recipe on the files. May be repeated.",
)
@click.option("--by-row", is_flag=True, help="Cross-validate by row, as papers often do, and not by video.")
@sensitivity_option
@spam_model_option
@sentiment_model_option
@reads_files
@recipe_options
def evaluate(
    task: "Task",
    files: tuple[Path, ...],
    reader: "Reader",
    as_json: bool,
    report: Path | None,
    recipes: tuple[str, ...],
    by_row: bool,
    sensitivity: Sensitivity,
    spam_model: Path | None,
    sentiment_model: Path | None,
    options: Options,
    seed: int,
    vectors_from: tuple[Path, ...],
) -> None:
    """Measure the shipped model on labelled files, beside your own model or any recipes.

    FILES are as for `winnow train`.
    """
    import msgspec

    from winnow_model.files.writers import check_output, mode_for, writing
    from winnow_model.model_file import ModelFile
    from winnow_model.training.evaluation import compare
    from winnow_server.cli.figures import print_figures, print_mistakes

    if report:
        check_output(report, [*files, *vectors_from, spam_model, sentiment_model])
        if report.suffix.lower() not in _REPORTS:
            raise click.UsageError(f"The report's name must end in {', '.join(_REPORTS)}.")
    path = spam_model if task == "spam" else sentiment_model
    if not path and (spam_model or sentiment_model):
        raise click.UsageError(f"To evaluate {task}, give the model with --{task}-model.")
    models = {path.name: ModelFile.load(task, path)} if path else {}
    names = list(dict.fromkeys(RECIPES if "all" in recipes else recipes))
    with progress_bar() as bar:
        step = bar.add_task("Evaluating", total=None)
        result = compare(
            task,
            read_labelled(task, files, reader),
            make_recipes(task, names, options, seed, vectors_from, reader),
            models,
            skip_unfit="all" in recipes,
            by_row=by_row,
            sensitivity=sensitivity,
            progress=lambda done, total: bar.update(step, completed=done, total=total),
        )
    if as_json:
        whole = {"task": task, **msgspec.to_builtins(result.figures[0]), "models": result.figures}
        whole |= {"standings": result.standings, "method": result.method}
        click.echo(msgspec.json.format(msgspec.json.encode(whole)))
    else:
        for line in result.method:
            say(line)
        print_figures(task, result.figures)
        for standing in result.standings:
            say(standing.text)
        print_mistakes(result.figures[0])
    if report:
        from winnow_model.reports.evaluation import write_evaluation

        with writing(report, mode_for(files)) as draft:
            write_evaluation(draft, result, files, lost_rows(reader))
        say(f"Written to {report}", err=as_json)
