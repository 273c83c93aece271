"""Stage the model-written examples among real comments, each kind of spam beside its harmless twin."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random

from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.training.spam.disguises import as_handle, disguised, imitation, styled
from winnow_model.training.spam.examples import FOLDS, Example, Section
from winnow_model.training.spam.slots import Slots
from winnow_model.training.spam.written_files import Line, read_lines, read_threads

_TAKES = 2  # Each example is staged this often, with other names, values and disguises.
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


def staged_sections(real: Sequence[Section], seed: int) -> Iterator[Section]:
    """A written line stays in one fold, and meets only that fold's real comments."""
    random = Random(seed)
    comments, names, threads = read_lines("comments"), read_lines("names"), read_threads()
    for fold in range(FOLDS):
        people = [
            example.comment
            for section in real
            if section.fold == fold and (section.typical or section.source.endswith("-recent"))
            for example in section.examples
            if example.spam is False and example.comment.author and not example.comment.by_creator
        ]
        lines = comments[fold::FOLDS]
        people += _stand_ins(lines, names[fold::FOLDS], random)
        videos = _TAKES * len(lines) // _LINES_PER_VIDEO
        for number in range(videos):
            stage = Stage(random, people)
            own = slice(number % (videos // _TAKES), None, videos // _TAKES)
            for line in lines[own]:
                stage.comment(line)
            for line in names[fold::FOLDS][own]:
                stage.name(line)
            for thread in threads[fold::FOLDS][own]:
                stage.thread(thread)
            for label in "impersonation", "bland":
                stage.impersonator(random.choice([line for line in lines if line.label == label]))
            stage.fan()
            stage.thief()
            stage.chorus()
            yield Section(stage.examples, stage.video, "written", typical=False, written=True, fold=fold)


def _stand_ins(comments: list[Line], names: list[Line], random: Random) -> list[Comment]:
    """Written people, so that there is a cast even where the real data has no names."""
    texts, authors = (
        [Slots(random, "you").fill(line.text) for line in lines if line.label == "ham"]
        for lines in (comments, names)
    )
    return [Comment(text=text, author=random.choice(authors)) for text in texts]


class Stage:
    """One invented video, whose ordinary names and comments are borrowed from real people."""

    def __init__(self, random: Random, people: list[Comment]) -> None:
        self._random, self._people = random, people
        self._ids = itertools.count(1)
        self._channel = self._slots("").person()
        self.video = Video(creator="@" + self._channel.replace(" ", ""), creator_name=self._channel)
        self.examples: list[Example] = []

    def comment(self, line: Line) -> None:
        author, text = self._name(), self._dress(line, self._slots(self._channel))
        if line.label == "bland":
            # These words prove nothing without a bot's name, so they teach only the model of the wording.
            self._post(None, text, line.label)
            return
        repeats = self._random.choice([1, 1, 1, 1, 3]) if line.label != "ham" else 1
        for _ in range(repeats):
            self._post(author, text, line.label, self._maybe_thread()).weight /= repeats

    def name(self, line: Line) -> None:
        """The name alone decides, since the words are a real person's."""
        name = self._dress(line, self._slots(self._channel))
        author = as_handle(name, self._random) if self._chance(0.6) else name
        for _ in range(self._random.choice([1, 1, 2])):
            example = self._post(author, self._someone().text, line.label, self._maybe_thread())
            example.bland = example.borrowed = example.lure = line.label != "ham"

    def thread(self, lines: list[Line]) -> None:
        slots = self._slots(self._channel)
        authors = {line.speaker: self._name() for line in lines}
        opener = None
        for line in lines:
            text = re.sub(r"@([A-Z])\b", lambda at: "@" + authors.get(at[1], "").lstrip("@"), line.text)
            posted = self._post(
                authors[line.speaker], self._dress(line._replace(text=text), slots), line.label, opener
            )
            opener = opener or posted.comment

    def impersonator(self, line: Line) -> None:
        author = imitation(self.video.creator or "", self._random) if self._chance(0.8) else self._channel
        text = self._random.choice([self._someone().text, self._dress(line, self._slots(self._channel))])
        for _ in range(self._random.choice([1, 1, 2])):
            example = self._post(author, text, "impersonation", self._maybe_thread(0.8))
            example.bland = example.borrowed = True

    def fan(self) -> None:
        name = self._random.choice([*_FAN_NAMES, self._channel.split()[0] + " " + self._slots("").first()])
        author = as_handle(name.format(self._channel), self._random)
        self._post(author, self._someone().text, "ham", self._maybe_thread())

    def thief(self) -> None:
        text = self._text(lambda text: len(text) > 55 and '"' not in text)
        self._post(self._name(), text, "ham").comment.likes = round(10 ** self._random.uniform(1.5, 4))
        for _ in range(self._random.choice([1, 1, 2])):
            edit = self._random.choice(
                [text, text, text + " 😂😂", text + " ❤", text.rstrip(".!"), text.lower()]
            )
            example = self._post(self._name(), edit, "copy")
            example.bland = example.borrowed = True

    def chorus(self) -> None:
        """Real people repeat each other too: a chant, a line from the video, or a quote in a reply."""
        chant, line = self._text(lambda text: len(text) < 35), self._text(lambda text: 25 < len(text) < 110)
        frame = self._random.choice(['"{}"', '"{}" 😂', "“{}” 💀", "🎶 {} 🎶", '"{}" lol'])
        for text, voices in (
            (chant, self._random.randint(2, 9)),
            (frame.format(line), self._random.randint(2, 4)),
        ):
            for voice in range(voices):
                example = self._post(self._name(), text + self._random.choice(["", "", "!", " 🔥"]), "ham")
                example.weight *= 2 / voices
                example.comment.likes = self._random.randint(0, 9 if voice else 2000)

    def _post(self, author: str | None, text: str, label: str, parent: Comment | None = None) -> Example:
        comment = Comment(
            id=next(self._ids),
            parent_id=parent.id if parent else None,
            author=author,
            text=text,
            likes=self._random.choice([0, 0, 0, 1, 3]),
            by_creator=False,
        )
        kind: Kind | None = next((kind for kind in KINDS if kind == label), None)
        self.examples.append(Example(comment, label != "ham", kind, bland=label == "bland", weight=_WEIGHT))
        return self.examples[-1]

    def _maybe_thread(self, chance: float = 0.4) -> Comment | None:
        """A real person's comment to answer. It stays ham whatever is posted below it."""
        return self._post(self._name(), self._someone().text, "ham").comment if self._chance(chance) else None

    def _dress(self, line: Line, slots: Slots) -> str:
        text = slots.fill(line.text)
        if line.label in ("ham", "bland"):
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
