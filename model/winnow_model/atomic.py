"""Write a file whole or not at all, and open it to nobody who could not read it before."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

PRIVATE = 0o600
PUBLIC = 0o666


@contextmanager
def replacing(path: Path, mode: int = PUBLIC) -> Iterator[Path]:
    """Yield a draft to write to. It takes the place of `path` only if the block succeeds.

    A file that is replaced keeps its permissions. A new one gets `mode`, less the umask.
    """
    if path.exists() and not path.is_file():  # A pipe or a device can only be written to.
        yield path
        return
    # The draft is not in a temporary folder, whose owner-only access list it would keep on Windows.
    target = path.resolve()
    draft = target.with_name(f".winnow-{uuid4().hex}{path.suffix}")
    earlier = target.stat() if target.exists() else None
    draft.touch(PRIVATE if earlier else mode, exist_ok=False)
    try:
        yield draft
        if earlier:
            other_group = 0 if earlier.st_gid == draft.stat().st_gid else stat.S_IRWXG
            draft.chmod(stat.S_IMODE(earlier.st_mode) & ~other_group)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
