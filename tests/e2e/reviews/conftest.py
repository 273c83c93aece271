import pytest

from e2e.reviews.review_page import ReviewPage


@pytest.fixture
def shop(browser, server):
    return ReviewPage(browser)
