import json
import shutil
from zipfile import ZipFile

import pytest

from winnow_server import extension_copy
from winnow_server.locations import extension_folder


@pytest.fixture
def source(tmp_path, monkeypatch):
    """The installed extension, which a test may change as an update would."""
    source = shutil.copytree(extension_folder(), tmp_path / "site-packages/extension")
    monkeypatch.setattr(extension_copy, "extension_folder", lambda: source)
    return source


def test_it_prints_only_a_visible_folder_in_the_home(winnow, home):
    assert winnow("extension").output == f"{home / 'winnow-extension'}\n"
    assert json.loads((home / "winnow-extension/manifest.json").read_bytes())["manifest_version"] == 3


def test_the_zip_holds_the_same_files_but_for_the_path_that_starts_winnow(winnow, home, monkeypatch):
    monkeypatch.setattr(extension_copy, "winnow_command", lambda: "C:\\Zoë\\winnow.exe")
    folder = home / "winnow-extension"
    with ZipFile(winnow("extension", "--zip").output.strip()) as archive:
        zipped = {folder / name: archive.read(name) for name in archive.namelist()}
    loose = {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix != ".zip"}
    assert rb'COMMAND = "C:\\Zo\u00eb\\winnow.exe";' in loose.pop(folder / extension_copy.COMMAND)
    assert b'COMMAND = "winnow";' in zipped.pop(folder / extension_copy.COMMAND)
    assert zipped == loose
    assert extension_copy.is_current()


def test_an_update_changes_the_stamp_and_deletes_only_its_own_files(source):
    (source / "old.js").write_text("")
    folder = extension_copy.update()
    stamp = (folder / extension_copy.STAMP).read_text()
    (folder / "signed.xpi").write_text("the user's")

    (source / "old.js").rename(source / "new.js")
    assert not extension_copy.is_current()
    assert extension_copy.update() == folder
    assert extension_copy.is_current()
    assert {path.name for path in folder.iterdir()} & {"old.js", "new.js", "signed.xpi"} == {
        "new.js",
        "signed.xpi",
    }
    assert (folder / extension_copy.STAMP).read_text() != stamp


@pytest.mark.parametrize("name", ["manifest.json", "firefox.zip"])
def test_a_damaged_copy_is_mended(name):
    (extension_copy.update() / name).write_text("cut sh")
    assert not extension_copy.is_current()
    extension_copy.update()
    assert extension_copy.is_current()


def test_someone_elses_folder_is_left_alone(winnow, home):
    (home / "winnow-extension").mkdir()
    (home / "winnow-extension/manifest.json").write_text("my work")
    result = winnow("extension")
    assert (result.exit_code, "holds other files" in result.output) == (1, True)
    assert [path.read_text() for path in (home / "winnow-extension").iterdir()] == ["my work"]


def test_a_place_that_cannot_be_written_names_the_way_out(winnow, home, monkeypatch):
    (home / "winnow-extension").write_text("a file")
    assert "WINNOW_EXTENSION" in winnow("extension").output
    monkeypatch.setenv("WINNOW_EXTENSION", "~/Apps/Winnow")
    assert winnow("extension").output == f"{home / 'Apps/Winnow'}\n"
