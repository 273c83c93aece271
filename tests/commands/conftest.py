import json

import pytest
from click.testing import CliRunner

from winnow_server.app import create_app
from winnow_server.cli import main


@pytest.fixture
def winnow(tmp_path, monkeypatch):
    """Run the command in an empty folder, and check its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0, **options):
        result = CliRunner().invoke(main, line, catch_exceptions=False, **options)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def save(tmp_path):
    def save_rows(rows, name="in.jsonl"):
        (tmp_path / name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))

    return save_rows


@pytest.fixture
def api():
    client = create_app().test_client()
    return lambda path, **body: client.post(f"/v1/{path}", json=body).json
