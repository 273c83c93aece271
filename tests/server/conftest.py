import pytest

from winnow_server.app import create_app


@pytest.fixture(autouse=True)
def no_token_from_outside(monkeypatch):
    monkeypatch.delenv("WINNOW_TOKEN", raising=False)


@pytest.fixture
def client(winnow_home):
    """A fresh app with the shipped models and no corrections."""
    return create_app().test_client()


@pytest.fixture(scope="session")
def stateless_client(tmp_path_factory):
    """One app for all tests that store nothing, so that the models load once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINNOW_HOME", str(tmp_path_factory.mktemp("stateless")))
        patch.delenv("WINNOW_TOKEN", raising=False)
        return create_app().test_client()
