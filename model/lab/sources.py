"""Check a data folder against sources.toml: python -m lab.sources DATA_DIR"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import click
import msgspec

from winnow_model.errors import WinnowError


class DataSource(msgspec.Struct):
    origin: list[str]
    labelled_by: str
    terms: str
    sha256: dict[str, str]


class Encoder(msgspec.Struct):
    revision: str
    sha256: str
    terms: str


class Manifest(msgspec.Struct):
    data: dict[str, DataSource]
    encoders: dict[str, Encoder]


MANIFEST = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Manifest)


def encoder_file(encoder: str, name: str) -> str:
    """The path of one of an encoder's files at its pinned revision, which is downloaded once."""
    from huggingface_hub import hf_hub_download

    pinned = MANIFEST.encoders[encoder]
    path = str(hf_hub_download(encoder, name, revision=pinned.revision))
    if name == "model.safetensors" and _checksum(Path(path)) != pinned.sha256:
        raise WinnowError(f"{path} is not the file that sources.toml lists. Delete it, and try again.")
    return path


def find_problems(folder: Path, sources: Iterable[DataSource]) -> list[str]:
    """A line for each file that is missing or changed."""
    problems = []
    for source in sources:
        for name, checksum in source.sha256.items():
            if not (folder / name).is_file():
                problems.append(f"missing: {name}, from {', '.join(source.origin)}")
            elif (found := _checksum(folder / name)) != checksum:
                problems.append(f"changed: {name}, whose SHA-256 is now {found}")
    return problems


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@click.command(help=__doc__)
@click.argument("data", type=click.Path(path_type=Path))
def main(data: Path) -> None:
    if problems := find_problems(data, MANIFEST.data.values()):
        raise click.ClickException("\n  ".join([f"{data} differs from model/lab/sources.toml:", *problems]))


if __name__ == "__main__":
    main()
