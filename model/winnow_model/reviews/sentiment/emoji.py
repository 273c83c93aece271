"""Emoji that give a verdict. The networks see too few of them to learn each one."""

from winnow_model.schema import Sentiment

EMOJI: dict[Sentiment, str] = {
    "negative": "👎😡😠🤬🤮🤢💩😞😒😤😖😩😢💔🙄😑🗑🤦😴☹🙁❌",
    "positive": "👍😍🥰❤💕💖💗💓💞💙💜💚😊😀😁😃🤩👏🙌👌💯🔥🎉😋😘😚😙✨🙂💪",
}


def emoji_side(text: str) -> int:
    """1 if a text has only approving emoji, -1 if only disapproving ones, and otherwise 0."""
    if text.isascii():
        return 0
    characters = set(text)
    return characters.isdisjoint(EMOJI["negative"]) - characters.isdisjoint(EMOJI["positive"])
