import pytest

from winnow_model.files import Reader


@pytest.fixture
def problems():
    return []


@pytest.fixture
def read(tmp_path, problems):
    """Save text or bytes as a file, and read it back. What goes wrong is put in `problems`."""

    def save_and_read(content, name="file.csv", what="comments", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(getattr(Reader(complain=problems.append, **options), what)(path))

    return save_and_read
