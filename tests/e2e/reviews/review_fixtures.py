"""Model-written reviews of an invented kettle, and the pages under pages/ that show them."""

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Template

PAGES = Path(__file__).parent / "pages"


@dataclass(frozen=True)
class Review:
    name: str
    stars: int
    title: str
    start: str
    end: str
    date: str = "March 4, 2025"
    question: str = "Does the lid come off, so that it can be washed?"

    @property
    def text(self):
        return f"{self.start} {self.end}"

    @property
    def reply(self):
        return (
            f"Dear {self.name}, it was good of you to write to us at such length about your kettle. "
            "We read every word, and will pass yours on to the people in our workshop who made it."
        )


REVIEWS = [
    Review(
        "Mara T.",
        5,
        "A lovely kettle",
        "I love this kettle, and the handle is wonderful.",
        "Delivery was fast too. Excellent in every way!",
    ),
    Review(
        "Ivo K.",
        1,
        "Broke at once",
        "Terrible kettle, the lid broke in a week.",
        "An awful waste of money, avoid it.",
    ),
    Review(
        "Noor A.",
        4,
        "Very good",
        "The handle is comfortable and it looks great.",
        "I am really happy with the price.",
    ),
    Review(
        "Pia L.",
        2,
        "Disappointing",
        "The lid leaks badly and the noise is horrible.",
        "I regret buying this useless thing.",
    ),
]


def render(source, reviews=REVIEWS):
    body = Template(source, autoescape=True).render(reviews=reviews)
    return f'<!doctype html><html lang="en"><title>Kettle</title><body>{body}</body></html>'


def page(name, reviews=REVIEWS):
    return render(source_of(name), reviews)


def source_of(name):
    return (PAGES / f"{name}.html").read_text(encoding="utf-8")


def names_in(folder):
    return sorted(f"{folder}/{path.stem}" for path in (PAGES / folder).glob("*.html"))


def address_of(name):
    """A known site's page starts with its address, in a comment."""
    return source_of(name).split()[1]
