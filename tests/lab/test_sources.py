import hashlib
import re
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from lab.sources import MANIFEST, DataSource, encoder_file, find_problems, main
from winnow_model import WinnowError

ROOT = Path(__file__).parents[2]


def test_missing_and_changed_files_are_named(tmp_path):
    checksums = dict.fromkeys(["same", "edited", "gone"], hashlib.sha256(b"rows").hexdigest())
    (tmp_path / "same").write_bytes(b"rows")
    (tmp_path / "edited").write_bytes(b"other rows")
    changed, missing = find_problems(tmp_path, [DataSource(["kim/rows@1234567"], "Kim", "CC0", checksums)])
    assert changed.startswith("changed: edited")
    assert missing == "missing: gone, from kim/rows@1234567"


def test_the_check_fails_without_the_data(tmp_path):
    result = CliRunner().invoke(main, [str(tmp_path / "nowhere")])
    assert result.exit_code == 1
    assert "missing: spam/tubespam.jsonl.gz" in result.stderr


def test_the_data_is_as_listed(shared):
    assert find_problems(shared / "data", MANIFEST.data.values()) == []


@pytest.mark.parametrize("encoder", MANIFEST.encoders)
def test_an_encoder_is_fetched_at_its_revision_and_checked(encoder, tmp_path, monkeypatch):
    def download(repository, name, revision):
        assert re.fullmatch("[0-9a-f]{40}", revision)
        (tmp_path / name).write_text("other bytes")
        return tmp_path / name

    monkeypatch.setitem(sys.modules, "huggingface_hub", SimpleNamespace(hf_hub_download=download))
    assert encoder_file(encoder, "config.json") == str(tmp_path / "config.json")
    with pytest.raises(WinnowError, match="not the file"):
        encoder_file(encoder, "model.safetensors")


def test_the_wheel_neither_holds_nor_needs_the_laboratory():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"][
        "wheel"
    ]
    shipped = [
        file for top in (*wheel["packages"], *wheel["force-include"]) for file in (ROOT / top).rglob("*.py")
    ]
    assert shipped
    for file in shipped:
        assert not file.is_relative_to(ROOT / "model/lab")
        assert not re.search(r"^\s*(from|import) lab\b", file.read_text("utf-8"), re.MULTILINE), file
