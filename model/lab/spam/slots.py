"""Invented values for the slots in model-written examples. All are random, and none is meant to be real."""

import re
import string
from random import Random

from lab.spam.brands import invented_brand

_FIRST_NAMES = """
    Anna Clara Diane Elena Fiona Grace Helen Irene Julia Karen Laura Maria Nora Olivia Paula Rachel Sofia
    Teresa Vivian Adam Brian Carlos David Eric Frank George Henry Ivan James Kevin Lucas Martin Oscar
    Peter
""".split()
_SYLLABLES = """
    ba bel cor da den fa gar ha jo kin la lor ma mor na nex o pa quin ra ros sa sol ta tor va wen zo
""".split()
_WORDS = """
    amber anchor basket bridge candle canyon copper dawn eagle ember fabric forest garden harbor island
    jungle kitten ladder lemon marble meadow needle orbit pepper pilot quartz rabbit river saddle silver
    timber tunnel valley velvet walnut window wisdom yellow zebra effort gentle hidden modern obey praise
    rely shift
""".split()
_APPS = ["WhatsApp", "whatsapp", "Whatsapp", "Telegram", "telegram", "TELEGRAM", "Instagram", "Signal", "IG"]
_BOOK_SHAPES = (
    """
    The {} Code|Hidden Laws of {}|{} Secrets|The {} Protocol|The Silent {}|{} Rules|{} Unveiled|Forbidden {}
    {} and {}|The Art of {}|Unlock Your {}|The {} Blueprint|Lost Keys to {}|{} Mastery|Beyond {}|The {} Files
    What They Hide About {}|The Vault of {}|{} Decoded|Dark {}|The Last {} Manual|From {} to {}|Ancient {}
""".strip()
    .replace("\n    ", "|")
    .split("|")
)
_BOOK_TOPICS = """
    Wealth Money Abundance Healing Attraction Mind Power Health Habit Desire Influence Fortune Charisma Focus
    Energy Frequency Herbs Discipline Manifestation Confidence Longevity Success Seduction Prosperity Truth
""".split()
_ENDINGS = ".com .net .xyz .site .online .fun .org .io .top .club .shop .vip .monster .uno .example".split()


class Slots:
    """Fills `{name}` with the result of the method of that name, and keeps each value once it is chosen."""

    def __init__(self, random: Random, creator: str) -> None:
        self._random = random
        self._values = {"creator": creator}

    def fill(self, text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: self._value(slot[1]), text)

    def _value(self, slot: str) -> str:
        if slot not in self._values:
            self._values[slot] = getattr(self, slot)()
        return self._values[slot]

    def _word(self) -> str:
        return "".join(self._random.choices(_SYLLABLES, k=self._random.randint(2, 3)))

    def _code(self, length: int) -> str:
        return "".join(self._random.choices(string.ascii_letters + string.digits, k=length))

    def brand(self) -> str:
        return self._random.choice(["{}"] * 9 + ["*{}*", '"{}"']).format(invented_brand(self._random))

    def app(self) -> str:
        return self._random.choice(_APPS)

    def phone(self) -> str:
        shape = self._random.choice(
            [
                "+1##########",
                "+1 (###) ###-####",
                "+44 #### ######",
                "+## ### ### ####",
                "1##########",
                "###-###-####",
            ]
        )
        return re.sub("#", lambda _: self._random.choice(string.digits), shape)

    def contact(self) -> str:
        ending = self._random.choice(
            ["", "fx", "_trades", "_official", "tech", "_", self.number(), self.number()]
        )
        return self._random.choice(["", "@"]) + self._random.choice([self._word(), self.first()]) + ending

    def email(self) -> str:
        return f"{self._word()}{self.number()}@{self._random.choice(['gmail.com', self.site()])}"

    def first(self) -> str:
        return self._random.choice(_FIRST_NAMES)

    def person(self) -> str:
        surname = self._random.choice([self._word(), invented_brand(self._random).split()[0]]).title()
        return " ".join([*self._random.sample(_FIRST_NAMES, self._random.randint(1, 2)), surname])

    def site(self) -> str:
        return self._word() + self._random.choice(_ENDINGS)

    def link(self) -> str:
        return (
            f"https://{self.site()}/{self._random.choice([self._code(6), *self._random.sample(_WORDS, 2)])}"
        )

    def video(self) -> str:
        start = self._random.choice(
            ["youtu.be/", "youtu.be/", "www.youtube.com/watch?v=", "youtube.com/shorts/"]
        )
        return f"https://{start}{self._code(11)}"

    def amount(self) -> str:
        shape = self._random.choice(["${}k", "${},000", "${}00", "£{},500", "{}.000€", "{}K"])
        return shape.format(self._random.randint(2, 450))

    def number(self) -> str:
        return str(self._random.randint(2, 99))

    def coin(self) -> str:
        brand = invented_brand(self._random)
        ticker = brand[: self._random.randint(3, 4)].upper()
        numbered = f"{ticker}{self.number()}{self._random.choice(string.ascii_uppercase)}"
        return self._random.choice([brand, brand, f"${ticker}", numbered])

    def book(self) -> str:
        title = self._random.choice(_BOOK_SHAPES).format(*self._random.sample(_BOOK_TOPICS, 2))
        return self._random.choice([title, title, title.lower(), invented_brand(self._random)])

    def casino(self) -> str:
        brand = self._word() + self._random.choice(
            ["88", "77", "777", "4D", "bet", "slot", "win", "168", "toto"]
        )
        return self._random.choice([brand.upper(), brand.title()])

    def seed(self) -> str:
        return self._random.choice("  -").join(self._random.sample(_WORDS, 12))

    def time(self) -> str:
        return f"{self._random.randint(0, 25)}:{self._random.randint(0, 59):02}"
