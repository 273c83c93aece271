"""Text handling that both models share: folding, hashed n-grams, near copies and languages."""
