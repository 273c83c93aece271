"""Every signal that a model may weigh. A model's file names those that it was trained on.

A family is a module with `SIGNALS` and a `measure` function that gives a column for each of them.
"""

from winnow_model.spam.signals import authors, copies, cues, floods, likeness, neighbours, threads, wording

# These measure a comment's text and name by themselves.
TEXT_FAMILIES = (cues,)
# These measure it beside the rest of its section, and may use the columns of those before them.
SECTION_FAMILIES = (wording, likeness, copies, threads, authors, floods, neighbours)

FIRST_STAGE_SIGNALS = {
    name: signal for family in (*TEXT_FAMILIES, *SECTION_FAMILIES) for name, signal in family.SIGNALS.items()
}
SIGNALS = FIRST_STAGE_SIGNALS | wording.ENCODER_SIGNALS
