"""Who can read what a scan writes, and where standard output cannot take it."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from commands.samples import SCAM

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes and links")


def mode(name):
    return stat.S_IMODE(Path(name).stat().st_mode)


def scan(tmp_path, *arguments, **options):
    command = [sys.executable, "-m", "winnow_server", "scan", "comments", tmp_path / "in.jsonl", *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)


@posix_only
@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.html"])
def test_output_is_as_private_as_the_file_it_replaces_or_else_as_its_input(winnow, save, name):
    save([{"text": "hello"}])
    Path(name).touch()
    Path(name).chmod(0o640)
    winnow(f"scan comments in.jsonl -o {name}")
    winnow(f"scan comments in.jsonl -o public-{name}")
    assert (mode(name), mode(f"public-{name}")) == (0o640, mode("in.jsonl"))
    Path("in.jsonl").chmod(0o600)
    winnow(f"scan comments in.jsonl -o private-{name}")
    assert mode(f"private-{name}") == 0o600


@posix_only
def test_one_private_file_in_a_folder_makes_the_output_private(winnow, save):
    save([{"text": "hello"}])
    Path("exports").mkdir()
    Path("in.jsonl").rename("exports/in.jsonl").chmod(0o600)
    winnow("scan comments exports -o out.jsonl")
    assert mode("out.jsonl") == 0o600


@posix_only
def test_a_link_is_written_through(winnow, save):
    save([{"text": "hello"}])
    Path("link.jsonl").symlink_to("target.jsonl")
    winnow("scan comments in.jsonl -o link.jsonl")
    assert Path("link.jsonl").is_symlink()
    assert "hello" in Path("target.jsonl").read_text()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["-o", "-"], []])
def test_a_full_disk_gives_one_clear_line(save, tmp_path, arguments):
    save([{"text": "hello"}])
    with Path("/dev/full").open("w") as full:
        ended = scan(tmp_path, *arguments, stdout=full)
    assert (ended.returncode, ended.stderr) == (
        1,
        "Error: Cannot write the output: No space left on device.\n",
    )


def test_a_code_page_without_emoji_gets_the_summary(save, tmp_path):
    save([{"author": "@zoë🔥", "text": SCAM}])
    with (tmp_path / "summary.txt").open("w") as summary:
        ended = scan(tmp_path, stdout=summary, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert ended.returncode == 0, ended.stderr
    assert "@zoë?" in (tmp_path / "summary.txt").read_text("cp1252")
