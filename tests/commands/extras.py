import os
from importlib import import_module

import pytest

keras_is_noisy = pytest.mark.filterwarnings("ignore::DeprecationWarning:keras.*")


def need(module):
    """A missing extra skips a test, except in CI, which installs them all."""
    os.environ["KERAS_BACKEND"] = "torch"
    return import_module(module) if os.environ.get("CI") else pytest.importorskip(module)
