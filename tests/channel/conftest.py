import pytest

pytest.register_assert_rewrite("channel.fixtures", "channel.discovery")

from channel.fixtures import channel, youtube  # noqa: E402, F401
