"""Who wrote a comment. Anyone can take a name, but not a channel id."""

from winnow_model.files.rows import Cells


def account_of(cells: Cells) -> str | None:
    """The author's channel id, wherever the export that the row came from keeps it."""
    account = (
        cells.get("authorChannelId") or cells.get("author_id") or ("cid" in cells and cells.get("channel"))
    )
    if isinstance(account, dict):
        account = account.get("value")
    return account if account and isinstance(account, str) else None
