"""The classic models. Each trains with its own library, and is saved and served as plain arrays."""

from winnow_model.recipes.options import RECIPES, Options

__all__ = ["RECIPES", "Options"]
