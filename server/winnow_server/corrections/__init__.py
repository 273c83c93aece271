"""What the user says is or is not spam: stored on disk, and laid over the model's verdicts."""

from winnow_server.corrections.correction import Correction
from winnow_server.corrections.store import Corrections

__all__ = ["Correction", "Corrections"]
