from channel.fixtures import channel, youtube  # noqa: F401
