from winnow_model.reviews.duplicates import COPIES, matching_groups
from winnow_model.schema import Review

STORY = "I took this tent to the coast for a week and it stayed dry through two storms without any trouble"
CHINESE = "这个帐篷我带去海边用了一个星期，遇到两场暴雨都没有漏水，非常结实"


def find_originals(texts):
    originals = [None] * len(texts)
    for group in matching_groups(COPIES, [Review(text=text) for text in texts], range(len(texts))):
        for copy in sorted(group)[1:]:
            originals[copy] = min(group)
    return originals


def test_near_copies_point_to_the_first():
    edited = STORY.replace("a week", "ten days").upper() + "!!"
    assert find_originals(["Something else", STORY, edited, STORY]) == [None, None, 1, 1]


def test_copies_in_a_script_without_spaces():
    assert find_originals([CHINESE, "很" + CHINESE + "推荐"]) == [None, 0]


def test_stock_phrases_and_shared_openings_are_not_copies():
    other = "I took this tent to the coast for a night and a pole snapped, so we slept in the car"
    assert find_originals(["Great product", "Great product", "", "", STORY, other]) == [None] * 6


def test_thousands_of_copies():
    assert find_originals([STORY] * 5000) == [None] + [0] * 4999


def test_a_copy_names_its_original_and_has_no_vote(analyser):
    text = "The battery is excellent and lasts me the whole week, which is wonderful for travel."
    analysis = analyser.analyse([Review(id="a", text=text), Review(id="b", text=text)])
    assert [result.duplicate_of for result in analysis.results] == [None, "a"]
    assert analysis.summary.topics[0].review_ids == ["a"]


def test_forms_are_not_copies():
    options = ["Smooth and rich with a long finish", "Thin and sour with a burnt note", "Fine for every day"]
    forms = ["\n".join(f"{'☑' if each == ticked else '☐'} {each}" for each in options) for ticked in options]
    assert find_originals(forms) == [None] * 3
