"""Small made-up data sets that any recipe can learn."""

import json
from itertools import product

SCAM = "Message my trader on WhatsApp +1 202 555 0143, I earned $40,000 in bitcoin profit in one week"

_PLUGS = ["subscribe to my channel", "check out my channel", "visit my channel for free gifts"]
_TALK = ["what a lovely melody", "the drummer sounds tired", "this melody takes me back"]
_ENDINGS = ["today", "everyone", "honestly", "friends"]
_THINGS = ["battery", "screen", "strap", "case", "speaker", "cable", "charger", "button"]
_OPINIONS = {
    "positive": ["is excellent", "works great", "is lovely"],
    "negative": ["is awful", "broke fast", "is junk"],
}


def comments():
    return [
        {
            "video": f"video{video}",
            "author": f"@{ending}{video}{number}",
            "text": f"{text} {ending}",
            "label": label,
        }
        for video in range(5)
        for label, texts in (("spam", _PLUGS), ("ham", _TALK))
        for number, (text, ending) in enumerate(product(texts, _ENDINGS))
    ]


def reviews():
    return [
        {"text": f"The {thing} {opinion} {ending}.", "label": label}
        for label, opinions in _OPINIONS.items()
        for thing, opinion, ending in product(_THINGS, opinions, _ENDINGS[:2])
    ]


def load_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]
