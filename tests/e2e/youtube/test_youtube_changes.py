"""Marks follow the comment, not the element."""

import pytest

from e2e.youtube.fake_youtube import NEXT_VIDEO, VIDEO, ham, spam


def test_sorting_moves_marks_with_their_comments(youtube, stand_in):
    youtube.open(spam("a"), ham("b"), ham("c"))
    youtube.expect_marks(a="spam", b="ham", c="ham")

    youtube.call("reuseAll", [ham("c"), spam("d"), spam("a")])

    youtube.expect_marks(c="ham", d="spam", a="spam")
    youtube.expect_line("2 of 3 look like spam")
    assert len(youtube.browser.find_all(".winnow-badge")) == 2


@pytest.mark.parametrize("first_part", ["#published-time-text a, #author-text", "#content-text"])
def test_an_element_reused_in_two_steps_ends_up_right(youtube, browser, stand_in, first_part):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    browser.run("site.reuse(site.element('a'), ...arguments)", ham("b"), first_part.split(", "))
    youtube.add(ham("c"))
    youtube.expect_marks(b="spam", c="ham")
    browser.run("site.reuse(site.element('b'), ...arguments)", ham("b"))

    youtube.expect_marks(b="ham", c="ham")


def test_a_reused_element_loses_its_mark_even_while_the_server_is_down(youtube, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    stand_in.stop()

    youtube.call("reuseAll", [ham("b")])

    youtube.expect_marks()


@pytest.mark.parametrize("state", ["toggled", "untoggled"])
def test_translation_keeps_the_flag(youtube, stand_in, state):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    youtube.call("translate", "a", "Schreib mir", state)
    youtube.add(ham("b"))

    youtube.expect_marks(a="spam", b="ham")


def test_a_translation_is_never_held_against_its_author(youtube, stand_in):
    youtube.open(ham("a"))
    youtube.expect_marks(a="ham")

    youtube.call("translate", "a", "WhatsApp", "toggled")
    youtube.add(ham("b"))

    youtube.expect_marks(a="ham", b="ham")


def test_navigation_never_mixes_one_videos_comments_with_anothers_owner(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    youtube.call("navigate", NEXT_VIDEO, "/watch?v=second")
    youtube.expect_marks()
    youtube.call("reuseAll", [ham("b")])
    youtube.expect_marks(b="ham")
    youtube.call("showOwner")

    browser.expect(lambda: stand_in.requests[-1]["video"], NEXT_VIDEO)
    history = [
        (request["video"], request["comments"][0]["id"], request["context"]) for request in stand_in.requests
    ]
    assert history == [(VIDEO, "a", []), ({"id": "second"}, "b", []), (NEXT_VIDEO, "b", [])]
    browser.expect(browser.badge, "0")


def test_shorts_are_judged_again_when_the_owner_catches_up(youtube, stand_in):
    stand_in.is_spam = lambda comment, request: comment["author"] == request["video"]["creator"] + "-"
    youtube.open(ham("a"), layout="shorts")
    youtube.expect_marks(a="ham")

    youtube.call("navigate", NEXT_VIDEO, "/shorts/second")
    youtube.call("reuseAll", [ham("b", author="@OnePot-")])
    youtube.expect_marks(b="ham")
    youtube.call("showOwner")

    youtube.expect_marks(b="spam")


def test_a_late_answer_for_the_previous_video_is_dropped(youtube, browser, stand_in):
    stand_in.slow_videos.add("first")
    youtube.open(spam("a"))
    browser.wait(lambda: stand_in.requests)

    youtube.call("navigate", NEXT_VIDEO, "/watch?v=second")
    youtube.call("showOwner")
    youtube.call("reuseAll", [ham("b")])
    youtube.expect_marks(b="ham")
    stand_in.released.set()
    youtube.add(ham("c"))

    youtube.expect_marks(b="ham", c="ham")
    youtube.expect_line("0 of 2 look like spam")


def test_later_replies_at_any_depth_can_change_their_threads_verdicts(youtube, stand_in):
    def is_in_a_chain(comment, request):
        thread = [other for other in request["comments"] if other.get("parent_id") == "a"]
        return comment["id"].startswith("a") and len(thread) == 3

    stand_in.is_spam = is_in_a_chain
    youtube.open(ham("a"), ham("b"), ham("a.1", reply_to="a"))
    youtube.expect_marks(**{"a": "ham", "b": "ham", "a.1": "ham"})

    youtube.add(ham("a.2", reply_to="a.1"), ham("a.3", reply_to="a.2"))

    youtube.expect_marks(b="ham", **dict.fromkeys(["a", "a.1", "a.2", "a.3"], "spam"))


def test_comments_are_sent_in_the_order_of_the_page(youtube, browser, stand_in):
    def last_order():
        request = stand_in.requests[-1]
        sent = sorted(request["comments"] + request["context"], key=lambda comment: comment["position"])
        return [comment["id"] for comment in sent]

    youtube.open(ham("a"), ham("b"), ham("c"))
    youtube.expect_marks(a="ham", b="ham", c="ham")
    youtube.call("reuseAll", [ham("c"), ham("new"), ham("a")])
    youtube.add(ham("c.1", reply_to="c"))

    browser.wait(lambda: "c.1" in youtube.marks())
    assert [id for id in last_order() if id != "b"] == ["c", "c.1", "new", "a"]


def test_a_run_that_the_next_batch_completes_is_flagged_whole(youtube, stand_in):
    stand_in.is_spam = lambda comment, request: len(request["comments"]) == 3
    youtube.open(ham("a", text="So inspiring"), ham("b", text="What a great video"))
    youtube.expect_marks(a="ham", b="ham")

    youtube.add(ham("c", text="Love this content"))

    youtube.expect_marks(a="spam", b="spam", c="spam")


def test_a_comment_present_twice_is_marked_twice_and_counts_once(youtube, browser, stand_in):
    youtube.open(spam("a"), ham("b"))
    youtube.call("add", [spam("a")], 1)

    browser.expect(lambda: len(browser.find_all('[data-winnow="spam"]')), 2)
    youtube.expect_line("1 of 2 looks like spam")
    browser.expect(browser.badge, "1")


def test_comments_that_leave_the_page_leave_the_count(youtube, browser, stand_in):
    youtube.open(spam("a"), ham("b"), layout="chat")
    youtube.expect_line("1 of 2 looks like spam")

    browser.run("site.element('a').remove()")

    youtube.expect_line("0 of 1 look like spam")


def test_a_copied_element_does_not_inherit_a_flag(youtube, browser, stand_in):
    browser.set_settings({"mode": "hide"})
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    copy_thread = """
        const thread = document.querySelector("ytd-comment-thread-renderer");
        const copy = thread.cloneNode(true);
        site.reuse(copy.querySelector("[data-test]"), arguments[0]);
        thread.after(copy);
    """
    browser.run(copy_thread, ham("b"))

    youtube.expect_marks(a="spam", b="ham")
    assert youtube.is_shown("b")
    assert len(browser.find_all(".winnow-badge")) == 1
