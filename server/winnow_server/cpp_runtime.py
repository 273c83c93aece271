"""A fresh Windows lacks the C++ runtime that onnxruntime needs, and Python's own error does not say so."""

from collections.abc import Iterator
from contextlib import contextmanager

from winnow_model.errors import WinnowError


@contextmanager
def explain_missing_runtime() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if "DLL load failed" not in str(error):
            raise
        raise WinnowError(
            f"Windows cannot load {error.name}, which needs Microsoft's Visual C++ runtime. "
            "Install that with: winget install Microsoft.VCRedist.2015+.x64"
        ) from error
