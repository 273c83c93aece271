"""Put the extension's reports into words."""

from msgspec import Struct, field

from winnow_model.errors import WinnowError


class Selector(Struct):
    part: str
    selector: str
    matches: int
    layout: int = 0


class Report(Struct, rename="camel"):
    """`row` names the surface or the site whose selectors these are."""

    row: str | None = None
    selectors: list[Selector] = field(default_factory=list)
    found_by: list[str] = field(default_factory=list)
    titles: int = 0
    ratings: int = 0


class Status(Struct):
    """What one frame says. See extension/common/status.js."""

    feature: str
    state: str
    site: str
    total: int = 0
    spam: int = 0
    message: str = ""
    diagnostic: str = ""
    report: Report = field(default_factory=Report)


def describe(statuses: list[Status]) -> str:
    """A line for each surface and each failed selector. Raises WinnowError with them if anything is amiss."""
    if not statuses:
        raise WinnowError("The extension does not run there: the page may not have opened.")
    # A frame with nothing in it, such as an advert, is of no interest beside one that has.
    telling = [status for status in statuses if status.state not in ("empty", "off")]
    shown = telling or [max(statuses, key=lambda status: len(status.report.selectors))]
    lines = "\n".join(line for status in shown for line in _lines(status))
    if not any(status.state == "ready" for status in shown) or any(map(_is_stale, shown)):
        raise WinnowError(lines)
    return lines


def _lines(status: Status) -> list[str]:
    failed = [f"  nothing matches {found.part}: {found.selector}" for found in _failed_selectors(status)]
    surface = status.report.row or "no known site"
    return [f"{surface} at {status.site}: {_outcome(status)}", *failed, *status.diagnostic.splitlines()]


def _outcome(status: Status) -> str:
    report = status.report
    if status.state != "ready":
        return status.message or f"no {status.feature} read ({status.state})"
    if status.feature == "comments":
        return f"{status.total} comments read, {status.spam} flagged"
    ways = " and ".join({"row": "the site's selectors"}.get(way, f"their {way}") for way in report.found_by)
    return (
        f"{status.total} reviews read, {report.titles} with a title, {report.ratings} rated, found by {ways}"
    )


def _failed_selectors(status: Status) -> list[Selector]:
    """What lies inside a comment or a card cannot match unless that does, and only one layout need apply."""
    selectors = status.report.selectors
    outer = [found for found in selectors if found.part in ("comment", "card")]
    in_use = {found.layout for found in outer if found.matches}
    return [found for found in selectors if found.layout in in_use and not found.matches] if in_use else outer


def _is_stale(status: Status) -> bool:
    """Reviews may well lack a title or a rating."""
    return any(found.part not in ("title", "rating") for found in _failed_selectors(status))
