"""Files and videos, as people name them on the command line."""

import re
from pathlib import Path
from typing import Any

import click

_ADDRESS = re.compile(r"https?://|(?:www\.|m\.)?youtu(?:be\.com|\.be)/")


class VideoType(click.types.StringParamType):
    name = "id|url"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from winnow_model.files.values import video
        from winnow_model.reports.links import VIDEO_ID

        found = str(video(value.strip()))
        if not VIDEO_ID.fullmatch(found):
            self.fail(f"{value!r} is neither a video's id nor its address on YouTube.", param, ctx)
        return found


class FileOrVideo(click.Path):
    """A path, or else the id in a video's address."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return (VIDEO if _ADDRESS.match(value) else FILE).convert(value, param, ctx)


FILE = click.Path(exists=True, allow_dash=True, path_type=Path)
VIDEO = VideoType()
