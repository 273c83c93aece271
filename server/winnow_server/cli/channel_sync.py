import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click

from winnow_model.schema import Sensitivity
from winnow_server.cli.channel_actions import carry_out, yes_option
from winnow_server.cli.input_types import VIDEO
from winnow_server.cli.options import spam_model_option
from winnow_server.cli.reading import progress_bar, say, sensitivity_option


@click.command()
@click.option("--video", "videos", type=VIDEO, multiple=True, help="Only this video. May be repeated.")
@click.option("--days", type=click.IntRange(1, 36500), help="Only threads opened in the last so many days.")
@click.option(
    "--hold", is_flag=True, help="Then hold what low sensitivity flags. It asks only at a terminal."
)
@yes_option
@sensitivity_option
@spam_model_option
def sync(
    videos: tuple[str, ...],
    days: int | None,
    hold: bool,
    yes: bool,
    sensitivity: Sensitivity,
    spam_model: Path | None,
) -> None:
    """Fetch and judge what is new. After a break, it goes on where it was."""
    from winnow_model.reports.page import counted
    from winnow_server.channel import queue, quota
    from winnow_server.channel.errors import YouTubeError
    from winnow_server.channel.fetching import Fetch
    from winnow_server.channel.flags import refresh_flags
    from winnow_server.channel.judging import judge_news, surest
    from winnow_server.channel.plan import Plan
    from winnow_server.channel.sign_in import connect
    from winnow_server.channel.store import open_store
    from winnow_server.channel.syncing import fetch_channel

    since = (datetime.now(UTC) - timedelta(days)).strftime("%Y-%m-%dT%H:%M:%SZ") if days else ""
    with open_store(create=True) as store:
        problem = None
        with progress_bar() as bar:
            known = store.execute("SELECT count(*) FROM comments WHERE id = thread").fetchone()[0]
            task = bar.add_task("Fetching", total=None if videos or days else known or None)

            def advance(threads: int) -> None:
                bar.update(task, advance=threads, description=f"Fetching: {fetch.new:,} new")

            fetch = Fetch(
                store, connect(store), advance, lambda text: say(f"Warning: {text}", err=True), since
            )
            try:
                fetch_channel(fetch, list(dict.fromkeys(videos)))
            except YouTubeError as error:
                problem = error  # What has arrived is judged all the same.
            judge_news(
                store,
                spam_model,
                sensitivity,
                lambda done, total: bar.update(task, description="Judging", completed=done, total=total),
            )
            refresh_flags(store)
        waiting = queue.count(store, queue.QUEUED)
        if fetch.new or not problem:
            say(f"Fetched {counted(fetch.new, 'new comment')}. {counted(waiting, 'flag')} in the queue.")
        if problem:
            raise click.ClickException(f"{problem} The next sync goes on from here.")
        say(f"Winnow has used {quota.used_today(store):,} of today's {quota.DAILY_UNITS:,} quota units.")
        if hold:
            flags = queue.read_flags(store, queue.UNATTENDED)
            sure = surest(store, [flag for flag in flags if not videos or flag.video in videos], spam_model)
            carry_out(store, Plan.of(store, dict.fromkeys(sure, "hold")), ask=not yes and sys.stdin.isatty())
        elif waiting:
            say("Decide on them with `winnow channel review`.")
