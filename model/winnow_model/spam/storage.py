"""The default spam model as a file, whose settings name its heads and its signals."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.encoder import Encoder
from winnow_model.spam.heads import Heads
from winnow_model.spam.lexicon import Lexicon
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.model import SectionModel
from winnow_model.spam.second_stage import SecondStage
from winnow_model.spam.signals import SIGNALS

Arrays = dict[str, NDArray[Any]]

RECIPE = "default"

# Files of format 1 name neither. These are the ones that they have, in order.
_FORMAT_1 = {
    "text_heads": "spam_text scam_text advert_text chain_reply generic_praise".split(),
    "name_heads": "advert_name bot_name".split(),
    "signals": """
        spam_text scam_text advert_text chain_reply generic_praise full_sentence phone messenger
        hidden_messenger link video_link domain wallet_phrase styled styled_digits spelled_out lookalikes
        advert_name name_advert_words name_lookalikes name_phone name_messenger name_domain name_styled
        name_styled_digits name_spelled_out bot_name creator_likeness creator_in_name creator_perhaps
        copy_length copy_likes_behind copy_verbatim copy_added_emoji copy_name_gap same_text_bot_names
        self_repeats author_spam_mean author_spam_peak thread_scam_total thread_scam_mean thread_scam_peak
        opener_scam scam_before scam_after shared_name large_sum digits_after_letters answers_question
        questions capital_share warning quotation same_text_authors author_threads styled_share is_reply
        length emoji
    """.split(),
}


def to_file(model: SectionModel) -> ModelFile:
    featuriser, lexicon = model.featuriser, model.featuriser.lexicon
    settings: dict[str, Any] = {
        "thresholds": model.thresholds,
        "text_heads": list(featuriser.text_heads.names),
        "name_heads": list(featuriser.name_heads.names),
        "signals": list(model.combiner.signals),
    }
    parts = {
        "text_heads": _heads_arrays(featuriser.text_heads),
        "name_heads": _heads_arrays(featuriser.name_heads),
        "network": _combiner_arrays(model.combiner),
        "lexicon": {
            "words": lexicon.words,
            "scripts": np.array(sorted(lexicon.scripts), np.uint32),
            "stock_lines": np.array(sorted(lexicon.stock_lines), np.uint32),
        },
    }
    if stage := model.second_stage:
        settings["second_stage"] = {"signals": list(stage.combiner.signals), "doubt": stage.doubt}
        parts |= {"encoder": dict(stage.encoder.arrays), "second_network": _combiner_arrays(stage.combiner)}
    arrays = {f"{part}.{name}": array for part, members in parts.items() for name, array in members.items()}
    return ModelFile("spam", RECIPE, settings, arrays)


def from_file(file: ModelFile) -> SectionModel:
    settings: dict[str, Any] = _FORMAT_1 | file.settings
    texts, names = (Heads(settings[part], **_part(file, part)) for part in ("text_heads", "name_heads"))
    featuriser = Featuriser(texts, names)
    if lexicon := _part(file, "lexicon"):
        scripts, stock_lines = (frozenset(lexicon[name].tolist()) for name in ("scripts", "stock_lines"))
        featuriser.lexicon = Lexicon(lexicon["words"], scripts, stock_lines)
    model = SectionModel(featuriser, _combiner(file, "network", settings["signals"]), settings["thresholds"])
    if stage := settings.get("second_stage"):
        combiner = _combiner(file, "second_network", stage["signals"])
        model.second_stage = SecondStage(Encoder(_part(file, "encoder")), combiner, tuple(stage["doubt"]))
    return model


def _heads_arrays(heads: Heads) -> Arrays:
    return {"weights": heads.weights.astype(np.float16), "biases": heads.biases}


def _combiner_arrays(combiner: Combiner) -> Arrays:
    return {name: array for name, array in vars(combiner).items() if name != "signals"}


def _combiner(file: ModelFile, part: str, signals: list[str]) -> Combiner:
    if unknown := sorted(set(signals) - set(SIGNALS)):
        raise WinnowError(f"This model needs signals that are unknown here: {unknown}. Update Winnow.")
    return Combiner(signals, **_floats(file, part))


def _floats(file: ModelFile, part: str) -> Arrays:
    return {name: array.astype(np.float32) for name, array in _part(file, part).items()}


def _part(file: ModelFile, part: str) -> Arrays:
    prefix = f"{part}."
    return {
        name.removeprefix(prefix): array for name, array in file.arrays.items() if name.startswith(prefix)
    }
