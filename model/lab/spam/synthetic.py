"""Place the model-written examples among real comments, each kind of spam beside its harmless twin."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random

from lab.spam.disguises import disguised, imitation, styled
from lab.spam.slots import Slots
from lab.spam.written_files import Line, read_lines, read_threads
from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.training.spam.handles import as_handle
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

_USES = 2  # Each example is used this often, with other names, values and disguises.
_WEIGHT = 0.5
_LINES_PER_VIDEO = 20
_FAN_NAMES = [
    "{} fan",
    "{} Fan Club",
    "I love {}",
    "{} clips",
    "not {}",
    "{} enjoyer",
    "{}s biggest fan",
    "{} edits",
]


def synthetic_sections(real: Sequence[LabelledSection], folds: int, seed: int) -> Iterator[LabelledSection]:
    """A written line stays in one fold, and meets only that fold's real comments."""
    random = Random(seed)
    comments, names, threads = read_lines("comments"), read_lines("names"), read_threads()
    for fold in range(folds):
        people = [
            member.comment
            for section in real
            if section.representative or section.source.endswith("-recent")
            for member in section.members
            if member.fold == fold
            and member.spam is False
            and member.comment.author
            and not member.comment.by_creator
        ]
        lines = comments[fold::folds]
        people += _written_people(lines, names[fold::folds], random)
        videos = _USES * len(lines) // _LINES_PER_VIDEO
        for number in range(videos):
            builder = SectionBuilder(random, people, fold)
            own = slice(number % (videos // _USES), None, videos // _USES)
            for line in lines[own]:
                builder.comment(line)
            for line in names[fold::folds][own]:
                builder.name(line)
            for thread in threads[fold::folds][own]:
                builder.thread(thread)
            for label in "impersonation", "generic":
                builder.impersonator(random.choice([line for line in lines if line.label == label]))
            builder.fan()
            builder.stolen_comment()
            builder.honest_repeats()
            yield LabelledSection(
                builder.members, builder.video, "written", representative=False, synthetic=True
            )


def _written_people(comments: list[Line], names: list[Line], random: Random) -> list[Comment]:
    """Written people, so that there are some even where the real data has no names."""
    texts, authors = (
        [Slots(random, "you").fill(line.text) for line in lines if line.label == "ham"]
        for lines in (comments, names)
    )
    return [Comment(text=text, author=random.choice(authors)) for text in texts]


class SectionBuilder:
    """One invented video, whose ordinary names and comments are borrowed from real people."""

    def __init__(self, random: Random, people: list[Comment], fold: int) -> None:
        self._random, self._people, self._fold = random, people, fold
        self._ids = itertools.count(1)
        self._channel = self._slots("").person()
        self.video = Video(creator="@" + self._channel.replace(" ", ""), creator_name=self._channel)
        self.members: list[LabelledComment] = []

    def comment(self, line: Line) -> None:
        author, text = self._name(), self._render(line, self._slots(self._channel))
        if line.label == "generic":
            # These words prove nothing without a bot's name, so they teach only the model of the wording.
            self._post(None, text, line.label)
            return
        repeats = self._random.choice([1, 1, 1, 1, 3]) if line.label != "ham" else 1
        for _ in range(repeats):
            self._post(author, text, line.label, self._maybe_thread()).weight /= repeats

    def name(self, line: Line) -> None:
        """The name alone decides, since the words are a real person's."""
        name = self._render(line, self._slots(self._channel))
        author = as_handle(name, self._random) if self._chance(0.6) else name
        for _ in range(self._random.choice([1, 1, 2])):
            member = self._post(author, self._someone().text, line.label, self._maybe_thread())
            member.harmless_text = member.stolen_text = member.advert_name = line.label != "ham"

    def thread(self, lines: list[Line]) -> None:
        slots = self._slots(self._channel)
        authors = {line.speaker: self._name() for line in lines}
        opener = None
        for line in lines:
            text = re.sub(r"@([A-Z])\b", lambda at: "@" + authors.get(at[1], "").lstrip("@"), line.text)
            posted = self._post(
                authors[line.speaker], self._render(line._replace(text=text), slots), line.label, opener
            )
            opener = opener or posted.comment

    def impersonator(self, line: Line) -> None:
        author = imitation(self.video.creator or "", self._random) if self._chance(0.8) else self._channel
        text = self._random.choice([self._someone().text, self._render(line, self._slots(self._channel))])
        for _ in range(self._random.choice([1, 1, 2])):
            member = self._post(author, text, "impersonation", self._maybe_thread(0.8))
            member.harmless_text = member.stolen_text = True

    def fan(self) -> None:
        name = self._random.choice([*_FAN_NAMES, self._channel.split()[0] + " " + self._slots("").first()])
        author = as_handle(name.format(self._channel), self._random)
        self._post(author, self._someone().text, "ham", self._maybe_thread())

    def stolen_comment(self) -> None:
        text = self._text(lambda text: len(text) > 55 and '"' not in text)
        self._post(self._name(), text, "ham").comment.likes = round(10 ** self._random.uniform(1.5, 4))
        for _ in range(self._random.choice([1, 1, 2])):
            edit = self._random.choice(
                [text, text, text + " 😂😂", text + " ❤", text.rstrip(".!"), text.lower()]
            )
            member = self._post(self._name(), edit, "copy")
            member.harmless_text = member.stolen_text = True

    def honest_repeats(self) -> None:
        """Real people repeat each other too: a chant, a line from the video, or a quote in a reply."""
        chant, line = self._text(lambda text: len(text) < 35), self._text(lambda text: 25 < len(text) < 110)
        frame = self._random.choice(['"{}"', '"{}" 😂', "“{}” 💀", "🎶 {} 🎶", '"{}" lol'])
        for text, voices in (
            (chant, self._random.randint(2, 9)),
            (frame.format(line), self._random.randint(2, 4)),
        ):
            for voice in range(voices):
                member = self._post(self._name(), text + self._random.choice(["", "", "!", " 🔥"]), "ham")
                member.weight *= 2 / voices
                member.comment.likes = self._random.randint(0, 9 if voice else 2000)

    def _post(
        self, author: str | None, text: str, label: str, parent: Comment | None = None
    ) -> LabelledComment:
        comment = Comment(
            id=next(self._ids),
            parent_id=parent.id if parent else None,
            author=author,
            text=text,
            likes=self._random.choice([0, 0, 0, 1, 3]),
            by_creator=False,
        )
        kind: Kind | None = next((kind for kind in KINDS if kind == label), None)
        self.members.append(
            LabelledComment(
                comment,
                label != "ham",
                kind,
                harmless_text=label == "generic",
                weight=_WEIGHT,
                fold=self._fold,
            )
        )
        return self.members[-1]

    def _maybe_thread(self, chance: float = 0.4) -> Comment | None:
        """A real person's comment to answer. It stays ham whatever is posted below it."""
        return self._post(self._name(), self._someone().text, "ham").comment if self._chance(chance) else None

    def _render(self, line: Line, slots: Slots) -> str:
        text = slots.fill(line.text)
        if line.label in ("ham", "generic"):
            return styled(text, self._random) if self._chance(0.04) else text
        return disguised(text, self._random) if self._chance(0.3) else text

    def _name(self) -> str:
        name = self._someone().author or ""
        return as_handle(name, self._random) if self._chance(0.5) else name

    def _text(self, fits: Callable[[str], bool]) -> str:
        return next(filter(fits, (self._someone().text for _ in itertools.count())))

    def _someone(self) -> Comment:
        return self._random.choice(self._people)

    def _slots(self, creator: str) -> Slots:
        return Slots(self._random, creator)

    def _chance(self, share: float) -> bool:
        return self._random.random() < share
