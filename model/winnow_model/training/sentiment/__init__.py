"""Training of the sentiment model. Only the two networks need PyTorch."""
