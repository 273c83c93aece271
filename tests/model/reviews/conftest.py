import pytest

from winnow_model.reviews import ReviewAnalyser


@pytest.fixture(scope="session")
def analyser():
    return ReviewAnalyser.load()
