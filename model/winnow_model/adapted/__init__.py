"""A user's model: the shipped one as it was at training, and an adjustment that their labels taught."""
