import pytest

from winnow_model.errors import WinnowError
from winnow_server.live.findings import Report, Selector, Status, describe

OLD_LAYOUT = [Selector("card", ".old", 0), Selector("body", ".old-text", 0)]
ADVERT = Status("reviews", "empty", "ads.example")


def shop(*selectors, state="ready"):
    return Status(
        "reviews", state, "shop.example", total=9, report=Report("shop", list(selectors), ["words"])
    )


def test_one_working_layout_is_enough_and_a_missing_title_is_only_noted():
    new_layout = [Selector("card", ".new", 9, 1), Selector("body", "p", 9, 1), Selector("title", "h3", 0, 1)]
    lines = describe([ADVERT, shop(*OLD_LAYOUT, *new_layout)]).splitlines()
    assert lines[0].startswith("shop at shop.example: 9 reviews read")
    assert lines[1:] == ["  nothing matches title: h3"]


@pytest.mark.parametrize(
    ("statuses", "ending"),
    [
        ([shop(*OLD_LAYOUT)], "found by their words\n  nothing matches card: .old"),
        ([shop(Selector("card", ".old", 9), OLD_LAYOUT[1])], "nothing matches body: .old-text"),
        ([ADVERT, shop(*OLD_LAYOUT, state="empty")], "no reviews read (empty)\n  nothing matches card: .old"),
        ([], "may not have opened."),
    ],
)
def test_a_stale_row_or_a_page_without_results_fails(statuses, ending):
    with pytest.raises(WinnowError) as failure:
        describe(statuses)
    assert str(failure.value).endswith(ending)
