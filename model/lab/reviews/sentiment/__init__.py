"""Trains the sentiment cascade: n-grams, an LSTM, a pruned encoder, and the blend of the three."""
