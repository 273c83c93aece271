"""The default recipe: learn an adjustment to the shipped model, which scores each row only once."""
