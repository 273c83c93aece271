import pytest

from winnow_model import SpamJudge


@pytest.fixture(scope="session")
def judge():
    return SpamJudge.load()
