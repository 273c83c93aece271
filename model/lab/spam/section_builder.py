"""Build one invented comment section: each sort of spam, and its harmless twin."""

import itertools
import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from lab.spam.disguises import disguised, imitation, styled
from lab.spam.slots import Slots
from lab.spam.written_files import Line
from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.training.spam.handles import as_handle
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

_WEIGHT = 0.7
_MOST_TRIES = 200
_FAN_NAMES = ["{} fan", "{} Fan Club", "I love {}", "{} clips", "not {}", "{} enjoyer", "{}s biggest fan"]
_LINK_ANSWERS = ["{}", "{}", "{}", "{}", "here {}", "I think it is this {}", "{} this one"]
_LINK_JOKES = ["{}", "{}", "you know the one {}", "{} 😂", "mandatory: {}", "it had to be done {}", "lol {}"]
_FARM_STYLES: list[Callable[[str], str]] = [
    str,
    str,
    str.lower,
    lambda text: text.replace("'", " ").rstrip(".!"),
]


class Cast(NamedTuple):
    """Real people's comments, and real bots' names and stock lines, to borrow."""

    people: list[Comment]
    bot_names: list[str]
    stock_lines: list[str]


class SectionBuilder:
    """Each public method adds a run of comments. `section` shuffles the runs among ordinary comments."""

    def __init__(self, random: Random, cast: Cast, fold: int) -> None:
        self._random, self._cast, self._fold = random, cast, fold
        self._ids = itertools.count(1)
        self._channel = self._slots("").person()
        self._video = Video(creator="@" + self._channel.replace(" ", ""), creator_name=self._channel)
        self._runs: list[list[LabelledComment]] = []

    def section(self) -> LabelledSection:
        for _ in range(self._random.choice([0, 1, 3]) * len(self._runs)):
            self._runs.append([self._bystander()])
        self._random.shuffle(self._runs)
        members = [member for run in self._runs for member in run]
        return LabelledSection(members, self._video, "written", representative=False, synthetic=True)

    def comment(self, line: Line) -> None:
        self._runs.append([])
        author, text = self._name(), self._render(line, self._slots(self._channel))
        if line.label == "generic":
            # Alone these words prove nothing. Without a name, only the models of the wording learn them.
            self._post(None, text, line.label)
            return
        repeats = 3 if line.label != "ham" and self._chance(0.08) else 1
        for _ in range(repeats):
            self._post(author, text, line.label, self._maybe_thread(0.2)).weight /= repeats

    def name(self, line: Line) -> None:
        """The name alone decides, since the words are a real person's."""
        self._runs.append([])
        name = self._render(line, self._slots(self._channel))
        author = as_handle(name, self._random) if self._chance(0.6) else name
        for _ in range(self._random.choice([1, 1, 2])):
            member = self._post(author, self._someone().text, line.label, self._maybe_thread(0.4))
            member.harmless_text = member.stolen_text = member.advert_name = line.label != "ham"

    def thread(self, lines: list[Line]) -> None:
        self._runs.append([])
        slots = self._slots(self._channel)
        authors = {line.speaker: self._name() for line in lines}
        opener = None
        for line in lines:
            text = re.sub(r"@([A-Z])\b", lambda at: "@" + authors.get(at[1], "").lstrip("@"), line.text)
            text = self._render(line._replace(text=text), slots)
            posted = self._post(authors[line.speaker], text, line.label, opener)
            opener = opener or posted.comment

    def impersonator(self, line: Line) -> None:
        self._runs.append([])
        author = imitation(self._video.creator or "", self._random) if self._chance(0.8) else self._channel
        text = self._random.choice([self._someone().text, self._render(line, self._slots(self._channel))])
        for _ in range(self._random.choice([1, 1, 2])):
            member = self._post(author, text, "impersonation", self._maybe_thread(0.8))
            member.harmless_text = member.stolen_text = True

    def fan(self) -> None:
        self._runs.append([])
        name = self._random.choice([*_FAN_NAMES, self._channel.split()[0] + " " + self._slots("").first()])
        author = as_handle(name.format(self._channel), self._random)
        self._post(author, self._someone().text, "ham", self._maybe_thread(0.4))

    def stolen_comment(self) -> None:
        self._runs.append([])
        text = self._text(lambda text: len(text) > 55 and '"' not in text)
        self._post(self._name(), text, "ham").comment.likes = round(10 ** self._random.uniform(1.5, 4))
        for _ in range(self._random.choice([1, 1, 2])):
            paired = "".join(2 * emoji for emoji in self._random.sample("😁😊😒😓😔😜😍🤔😏", 2))
            edits = [
                text,
                text,
                text + " 😂😂",
                text + " ❤",
                f"{text} {paired}",
                text.rstrip(".!"),
                text.lower(),
            ]
            member = self._post(self._bot_name(0.4), self._random.choice(edits), "copy")
            member.harmless_text = member.stolen_text = True

    def honest_repeats(self) -> None:
        """Real people repeat each other too: a chant, a quotation, or a lyric, each in their own way."""
        chant = self._text(lambda text: len(text) < 35)
        quoted, lyric = (self._text(lambda text: 25 < len(text) < 90) for _ in range(2))
        frame = self._random.choice(['"{}"', '"{}" 😂', "“{}” 💀", "🎶 {} 🎶", '"{}" lol'])
        for text, fewest, most in (chant, 2, 9), (frame.format(quoted), 2, 4), (lyric, 4, 8):
            voices = self._random.randint(fewest, most)
            for voice in range(voices):
                typed = self._random.choice([text, text, text, text.lower(), text.upper()])
                self._runs.append([])
                member = self._post(
                    self._name(), typed + self._random.choice(["", "", "!", " 🔥", " 😭"]), "ham"
                )
                member.weight *= 2 / voices
                member.comment.likes = self._random.randint(0, 30 if voice else 2000)

    def shared_link(self) -> None:
        """A running joke: many people post one well-known video."""
        link, voices = self._slots("").video(), self._random.randint(3, 8)
        for _ in range(voices):
            self._runs.append([])
            member = self._post(self._name(), self._random.choice(_LINK_JOKES).format(link), "ham")
            member.weight *= 2 / voices
            member.plain_text = True

    def requested_link(self) -> None:
        """Someone asks, and someone else answers with a link."""
        self._runs.append([])
        question = self._post(self._name(), self._text(lambda text: text.endswith("?")), "ham").comment
        slots = self._slots("")
        link = self._random.choice([slots.video, slots.video, slots.link])()
        answer = self._random.choice(_LINK_ANSWERS).format(link)
        self._post(self._name(), answer, "ham", question).plain_text = True

    def farm(self, lines: list[Line]) -> None:
        """Throwaway accounts post lines from one list, with a real comment here and there between them."""
        self._runs.append([])
        style = self._random.choice(_FARM_STYLES)
        size, interrupted = self._random.randint(6, 24), self._random.uniform(0, 0.5)
        for line in self._random.choices(lines, k=size):
            member = self._post(
                self._bot_name(0.7), style(self._render(line, self._slots(self._channel))), "generic"
            )
            member.weight *= 3 / size
            member.stolen_text = True  # The wording is learned from the line's own turn.
            if self._chance(interrupted):
                self._post(self._name(), self._someone().text, "ham").weight *= 3 / size

    def bystanders_of_farm(self) -> None:
        """Real people post in the thick of a real farm's run, whose lines the model knows by heart."""
        self._runs.append([])
        for line in self._random.choices(self._cast.stock_lines, k=self._random.randint(10, 60)):
            self._post(self._bot_name(0.7), line, "generic").spam = None
            if self._chance(0.15):
                self._post(self._name(), self._someone().text, "ham").plain_text = True

    def polite_praise(self, lines: list[Line]) -> None:
        """Real people write just like the farms now and then."""
        for line in lines:
            self._runs.append([])
            self._post(self._name(), self._render(line, self._slots(self._channel)), "ham").plain_text = True

    def shared_brand(self, lines: list[Line]) -> None:
        """A flood of plugs for one product, or real people's talk of the video's subject."""
        slots = self._slots(self._channel)
        for line in lines:
            self._runs.append([])
            author = self._name() if line.label == "ham" else self._bot_name(0.3)
            self._post(author, slots.fill(line.text), line.label).weight /= len(lines)

    def _post(
        self, author: str | None, text: str, label: str, parent: Comment | None = None
    ) -> LabelledComment:
        kind: Kind | None = next((kind for kind in KINDS if kind == label), None)
        member = self._bystander()
        member.comment.parent_id = parent.id if parent else None
        member.comment.author, member.comment.text = author, text
        member.spam, member.kind, member.harmless_text = label != "ham", kind, label == "generic"
        self._runs[-1].append(member)
        return member

    def _bystander(self) -> LabelledComment:
        person = self._someone()
        comment = Comment(
            id=next(self._ids), author=person.author, text=person.text, likes=person.likes, by_creator=False
        )
        return LabelledComment(comment, None, weight=_WEIGHT, fold=self._fold)

    def _maybe_thread(self, chance: float) -> Comment | None:
        """A real person's comment to answer. It stays ham whatever is posted below it."""
        return self._post(self._name(), self._someone().text, "ham").comment if self._chance(chance) else None

    def _render(self, line: Line, slots: Slots) -> str:
        text = slots.fill(line.text)
        if line.label in ("ham", "generic") or "{brand}" in line.text:
            return styled(text, self._random) if self._chance(0.02) else text
        return disguised(text, self._random) if self._chance(0.15) else text

    def _name(self) -> str:
        name = self._someone().author or ""
        return as_handle(name, self._random) if self._chance(0.5) else name

    def _bot_name(self, chance: float) -> str:
        return self._random.choice(self._cast.bot_names) if self._chance(chance) else self._name()

    def _text(self, fits: Callable[[str], bool]) -> str:
        """A real comment that fits, or failing that any."""
        texts = (self._someone().text for _ in range(_MOST_TRIES))
        return next(filter(fits, texts), self._someone().text)

    def _someone(self) -> Comment:
        return self._random.choice(self._cast.people)

    def _slots(self, creator: str) -> Slots:
        return Slots(self._random, creator)

    def _chance(self, share: float) -> bool:
        return self._random.random() < share
