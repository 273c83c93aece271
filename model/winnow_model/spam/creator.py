"""Who the creator is."""

from winnow_model.schema import Comment, Video


def is_creator(comment: Comment, video: Video) -> bool:
    """A handle is unique, so it settles the matter. A display name does only if nothing says otherwise."""
    if comment.by_creator or not comment.author:
        return bool(comment.by_creator)
    author = comment.author.strip().casefold()
    if video.creator and video.creator.startswith("@") and author.startswith("@"):
        return author == video.creator.strip().casefold()
    if comment.by_creator is False:
        return False
    return any(name and _bare(name) == _bare(author) for name in (video.creator, video.creator_name))


def _bare(name: str) -> str:
    return name.casefold().replace(" ", "").removeprefix("@")
