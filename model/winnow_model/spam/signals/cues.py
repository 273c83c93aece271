"""Things in a text that mean the same in every campaign and language: contacts, links and disguise."""

import re

import numpy as np

from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal
from winnow_model.text import characters as char
from winnow_model.text.folding import Strings
from winnow_model.text.spans import Indexes

SIGNALS = {
    "phone": Signal("phone"),
    "messenger": Signal("messenger"),
    "hidden_messenger": Signal("messenger"),
    "link": Signal("link"),
    "bare_link": Signal("link"),
    "links": BACKGROUND,
    "video_link": Signal("link"),
    "domain": Signal("link"),
    "wallet_phrase": Signal("wallet_phrase"),
    "styled": Signal("disguise"),
    "styled_digits": Signal("disguise"),
    "spelled_out": Signal("disguise"),
    "lookalikes": Signal("disguise"),
    "large_sum": Signal("wording"),
    "digits_after_letters": Signal("wording"),  # As in the brands of betting sites.
    "full_sentence": Signal("stock_line"),
    "name_advert_words": Signal("name_lure"),
    "name_phone": Signal("name_contact"),
    "name_messenger": Signal("name_contact"),
    "name_domain": Signal("name_contact"),
    "name_styled": Signal("name_disguise"),
    "name_styled_digits": Signal("name_disguise"),
    "name_spelled_out": Signal("name_disguise"),
    "name_lookalikes": Signal("name_disguise"),
    "paired_emoji": Signal("stock_line"),  # Bots end a stolen comment with two of one and two of another.
    "name_list": Signal("stock_line"),  # Bots that are being aged post a row of people's names.
    "warning": Signal(None, -1),
    **dict.fromkeys(
        ("questions", "quotation", "capital_share", "styled_share", "length", "emoji"), BACKGROUND
    ),
}

_FEW_WORDS = 2

# All of these run on folded text, and none can backtrack far.
_PHONE = re.compile(r"[0-9](?:[^\w\n:%$]{0,4}[0-9]){9,}")
_DIALLING_CODE = re.compile(r"[+±➕](?:[^\w\n]{0,4}[0-9]){9}")
_MESSENGER = re.compile(r"wh?[a4]+ts+[a4]+p|t[e3]+[il1]+[e3]*gr[a4]+m|nicegram")
_LINK = re.compile(r"://|www\.")
_VIDEO_LINK = re.compile(r"youtu(?:\.be/|be\.com/(?:watch|shorts|live|channel|c/|@))")
_DOMAIN = re.compile(
    r"\.(?<=\w\w\w\.)(?:com|net|org|io|me|ly|xyz|top|site|online|fun|club|vip|live|link|shop|store|gg|cc|ru|tv"
    r"|co|app|info|biz|pro|tech|world|life|space|today|click|bet|win|casino|monster|uno|lol|page|cam|red|icu|ink)\b"
)
_WALLET = re.compile(r"wallet|phrase|usdt")
_TWELVE_WORDS = re.compile(
    r"(?:\b(?!the |and |for |you |that |with |und |der |die |que )[a-z]{3,8}[ ,-]{1,3}){11}[a-z]{3}"
)
_LARGE_SUM = re.compile(r"[0-9][0-9](?:k\b|[,.][0-9]{3}\b)")
_QUOTATION = re.compile(r'["🎵🎶♪♫]')
_PAIRED_EMOJI = re.compile(r"(?m)([😀-🙏🤐-🥺])(?<![😀-🙏🤐-🥺].)\1(?!\1)([😀-🙏🤐-🥺])\2$")
_NAME_LIST = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){5}")
_WARNING = re.compile(
    r" (?:scam|bots?\b|fake|fraud|spam|report|beware|imperson|estaf|betr[uü]g|penipu|golpe)"
)
# What a name that is an advert asks for or offers. Any one of these turns up in ordinary names too.
_ADVERT_WORD = re.compile(
    r"my(?:pic|photo|prof|bio|chan|vid|vlog|page|link|name|song|last|live|body)|inbio|tap|click|check|goto|dont"
    r"|(?:text|call|message|contact|dm|add|meet|with|fuck|sub)me|free|claim|robux|vbuck|giveaway|pinned|hack"
    r"|sex|nude|naked|hot|xxx|porn|onlyfans|dating|subs|subbing|challenge|roadto|novid|withoutvid"
)


def measure(texts: list[str], folded: Strings, names: Strings) -> Columns:
    return _text_cues(folded, texts) | _name_cues(names)


def _name_cues(names: Strings) -> Columns:
    cues = _contact_cues(names) | {"advert_words": _count(_ADVERT_WORD, names.spelled)}
    return {f"name_{cue}": column for cue, column in cues.items()}


def _contact_cues(strings: Strings) -> Columns:
    """The cues that apply to a name as much as to a comment."""
    single = strings.have(char.LATIN)
    apart = ~strings.have(char.WORDY)
    single[1:] &= apart[:-1]
    single[:-1] &= apart[1:]
    spelled_out = np.zeros_like(single)
    spelled_out[:-4] = single[:-4] & single[2:-2] & single[4:]
    letters = strings.letters
    # One circled digit numbers a list. Several in a row hide a number.
    styled_digits = letters.have(char.STYLED) & letters.have(char.DIGIT)
    styled_digits[1:] &= letters.have(char.DIGIT)[:-1]
    return {
        "phone": np.minimum(_count(_PHONE, strings), 1) + np.minimum(_count(_DIALLING_CODE, strings), 1),
        "messenger": _count(_MESSENGER, letters) > 0,
        "domain": _count(_DOMAIN, strings) > 0,
        "styled": strings.count(strings.have(char.STYLED) & strings.have(char.LATIN)),
        "styled_digits": letters.count(styled_digits),
        "lookalikes": strings.count(strings.have(char.POSING)),
        "spelled_out": strings.count(spelled_out),
    }


def _text_cues(folded: Strings, texts: list[str]) -> Columns:
    cues = _contact_cues(folded)
    links = _count(_LINK, folded)
    hidden_messenger = np.zeros(len(texts), bool)
    for row in np.flatnonzero(cues["messenger"]):
        hidden_messenger[row] = not _MESSENGER.search(texts[row].lower().replace("whats app", "whatsapp"))
    wallet_phrase = np.zeros(len(texts), bool)
    for row in np.flatnonzero(_count(_WALLET, folded)):
        wallet_phrase[row] = bool(_TWELVE_WORDS.search(folded.texts[row]))
    letter_then_digit = folded.have(char.DIGIT)
    letter_then_digit[1:] &= folded.have(char.LATIN)[:-1]
    length = folded.count(folded.have(char.WORDY))
    return cues | {
        "hidden_messenger": hidden_messenger,
        "wallet_phrase": wallet_phrase,
        "link": links > 0,
        "links": links,
        "bare_link": (links > 0) & np.array([text.count(" ") < _FEW_WORDS for text in texts]),
        "video_link": _count(_VIDEO_LINK, folded) > 0,
        "warning": _count(_WARNING, folded) > 0,
        "paired_emoji": _count(_PAIRED_EMOJI, folded),
        "name_list": np.array([bool(_NAME_LIST.fullmatch(text)) for text in texts]),
        "quotation": _count(_QUOTATION, folded) > 0,
        "large_sum": _count(_LARGE_SUM, folded) > 0,
        "digits_after_letters": folded.count(letter_then_digit),
        "questions": folded.count(folded.codes == ord("?")),
        "capital_share": folded.count(folded.have(char.CAPITAL)) / np.maximum(length, 1),
        "length": length,
        "styled_share": folded.count(folded.have(char.STYLED)) / np.maximum(length, 1),
        "emoji": folded.count(folded.have(char.EMOJI)),
        "full_sentence": np.array(
            [text[:1].isupper() and text[-1] == "." and text[-2:] != ".." for text in texts]
        ),
    }


def _count(pattern: re.Pattern[str], strings: Strings) -> Indexes:
    """Matches in each string, from one pass over them all."""
    positions = [match.start() for match in pattern.finditer(strings.joined)]
    if not positions:
        return np.zeros(len(strings.starts), np.intp)
    return np.bincount(strings.rows.take(positions), minlength=len(strings.starts))
