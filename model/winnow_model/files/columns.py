"""Which column holds which field."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from winnow_model.errors import WinnowError

# The usual names of each field, the likeliest first. Letter case, spaces and punctuation do not count.
COMMENT_NAMES = {
    "text": "text comment_text text_original comment content comment_content comment_body body message "
    "text_display comments comentario commentaire kommentar komentar",
    "id": "id comment_id cid",
    "parent_id": "parent_id parent_comment_id parent reply_to reply_to_id in_reply_to",
    "author": "author author_name author_display_name comment_author author_handle commenter username user "
    "display_name handle name autor auteur",
    "links": "links",
    "by_creator": "by_creator author_is_uploader author_is_channel_owner is_creator is_uploader",
    "likes": "likes like_count likes_count comment_likes num_likes votes vote_count upvotes",
    "published": "published published_at comment_create_timestamp timestamp created_at created date_time "
    "comment_date published_date date time",
    "video": "video_id video video_url video_link",
    "video_title": "video_title",
    "creator": "creator creator_handle uploader_id",
    "creator_name": "creator_name uploader",
    "label": "label class is_spam spam target",
    "kind": "kind",
}
REVIEW_NAMES = {
    "text": "text review_text review review_body review_content body content sentence comment feedback "
    "message reviews comments",
    "id": "id review_id",
    "title": "review_title review_headline title headline summary",
    "rating": "rating star_rating review_rating stars score overall",
    "rating_max": "rating_max max_rating",
    "item": "item item_id product_id asin product product_name business_id app_id",
    "label": "label sentiment class target liked",
}


def simplified(name: object) -> str:
    return "".join(filter(str.isalnum, str(name).casefold())) or str(name).strip()


class Columns:
    """The usual names, overruled by the user's own: `chosen` maps a field to its column."""

    def __init__(self, usual: Mapping[str, str], chosen: Mapping[str, str]) -> None:
        if unknown := chosen.keys() - usual.keys():
            raise WinnowError(f"There is no field {min(unknown)!r}. The fields are: {', '.join(usual)}.")
        self._chosen = chosen
        taken = set(map(simplified, chosen.values()))
        self._names = {
            field: [name for name in map(simplified, names.split()) if name not in taken]
            for field, names in usual.items()
        }
        self._names.update({field: [simplified(name)] for field, name in chosen.items()})
        self.match = lru_cache(256)(self._match)

    def _match(self, header: tuple[str, ...]) -> dict[str, str]:
        """For each field that the header has, the name of its column."""
        columns = {simplified(column): column for column in reversed(header)}
        return {
            field: columns[name]
            for field, names in self._names.items()
            for name in reversed(names)
            if name in columns
        }

    def require(self, source: str, header: Iterable[str]) -> None:
        """Refuse a file that lacks the text, or a column that the user named."""
        header = tuple(header)
        found = self.match(header)
        for field in (*self._chosen, "text"):
            if field not in found:
                wanted = f"column {self._chosen[field]!r}" if field in self._chosen else "column for the text"
                seen = ", ".join(repr(name[:30]) for name in header[:20])
                raise WinnowError(
                    f"{source} has no {wanted}; it has {seen}. Name the right one with --column {field}=NAME."
                )
