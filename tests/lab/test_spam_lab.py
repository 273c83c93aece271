"""Every stage that builds the spam model, on invented data and a one-layer encoder with random weights."""

import gzip
import json
import string
from random import Random

import pytest

from commands.extras import need
from lab.spam import corpus, synthetic, written_files
from lab.spam.brands import swap_brands
from lab.spam.lexicon import LexiconTrainer
from lab.spam.parts import part_of
from lab.spam.slots import Slots
from winnow_model import Comment, SpamJudge, Video, WinnowError
from winnow_model.schema import KINDS
from winnow_model.spam.lexicon import script_hash
from winnow_model.spam.storage import to_file
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

WORDS = {"spam": "cheap lanterns discount order shop today", "ham": "lovely harbour boat sunset filmed calm"}
CASE = {
    "video": {},
    "comments": [{"text": "An invented sentence that only the tests may use", "label": "ham"}],
}


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))


@pytest.fixture
def material(tmp_path):
    random = Random(0)
    rows = [
        {
            "video": f"video{video}",
            "author": f"@{random.choice(string.ascii_lowercase) * 3}{row}",
            "text": " ".join(random.choices(WORDS[label].split(), k=random.randint(3, 12))),
            "label": label,
            "kind": "promotion" if label == "spam" else None,
        }
        for video in range(30)
        for row, label in enumerate(["spam", "ham", "ham", "ham"] * 4)
    ]
    write_rows(tmp_path / "data/spam/2026/pages.jsonl.gz", rows)
    for name in "cases/spam.jsonl", "faults/tables/rows.jsonl", "data/gist/pages.jsonl":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(json.dumps(CASE))
    return tmp_path


@pytest.fixture
def tiny_encoder(tmp_path, monkeypatch):
    torch = need("torch")
    from lab.spam import pretrained

    letters = [f"{start}{letter}" for start in ("", "##") for letter in string.ascii_lowercase]
    words = ["[UNK]", "[CLS]", "[SEP]", *letters, *" ".join(WORDS.values()).split()]
    (tmp_path / "vocab.txt").write_text("\n".join([*words, ""]))
    width, inner, layer = pretrained.WIDTH, 4 * pretrained.WIDTH, "encoder.layer.0"
    shapes = {
        "embeddings.word_embeddings": (len(words), width),
        "embeddings.position_embeddings": (128, width),
        "embeddings.token_type_embeddings": (2, width),
        **{f"{layer}.attention.{part}": (width, width) for part in ("self.query", "self.key", "self.value")},
        f"{layer}.attention.output.dense": (width, width),
        f"{layer}.intermediate.dense": (inner, width),
        f"{layer}.output.dense": (width, inner),
        **{
            f"{part}.LayerNorm": (width,)
            for part in ("embeddings", f"{layer}.attention.output", f"{layer}.output")
        },
    }
    torch.manual_seed(0)
    weights = {f"{name}.bias": torch.zeros(shape[0]) for name, shape in shapes.items()}
    weights |= {
        f"{name}.weight": torch.randn(shape) / 30 + (len(shape) == 1) for name, shape in shapes.items()
    }
    monkeypatch.setattr(pretrained, "pretrained_weights", lambda: weights)
    monkeypatch.setattr(pretrained, "encoder_file", lambda _, name: tmp_path / name)


@pytest.fixture
def few_written(monkeypatch):
    lines = {family: written_files.read_lines(family)[::25] for family in ("comments", "names")}
    threads = written_files.read_threads()[::25]
    monkeypatch.setattr(synthetic, "read_lines", lines.get)
    monkeypatch.setattr(synthetic, "read_threads", lambda: threads)


def test_a_built_model_has_both_stages_learns_and_fills_its_card(material, tiny_encoder, few_written):
    from lab.spam.build import Builder, Plan
    from lab.spam.card import update_card

    parts = corpus.load_parts(material / "data/spam")
    plan = Plan(layers=1, half_steps=6, last_steps=3)
    model = Builder(parts["train"], material, material, plan).build(parts["tune"])
    file = to_file(model)
    assert "encoder_spam_text" in file.settings["second_stage"]["signals"]
    plug, remark = SpamJudge(file).judge([Comment(text=words) for words in WORDS.values()])
    assert (plug.spam, plug.kind, remark.spam) == (True, "promotion", False)

    card = material / "card.md"
    card.write_text("<!-- sets -->\n<!-- end -->\n<!-- cases -->\n<!-- end -->\n")
    update_card(card, model, parts, material / "cases")
    tested = sum(member.spam for section in parts["test"] for member in section.members)
    assert f"| ordinary pages, read in full | {tested} |" in card.read_text()
    assert "| `spam` | 0 of 0 |" in card.read_text()


def test_a_written_line_that_is_a_test_text_stops_the_training(material, tiny_encoder, monkeypatch):
    from lab.spam import first_stage

    monkeypatch.setattr(
        first_stage, "all_lines", lambda: [written_files.Line("ham", CASE["comments"][0]["text"])]
    )
    with pytest.raises(WinnowError, match="Test texts stand in"):
        first_stage.training_sections(corpus.load_parts(material / "data/spam")["train"], material, seed=0)


def test_no_written_line_is_a_test_text(shared):
    from lab.leakage import find_test_texts

    texts = [line.text for line in written_files.all_lines()]
    assert len(texts) > 10_000
    assert [texts[position] for position in find_test_texts(texts, shared)] == []


def test_every_written_example_has_a_known_label_and_known_slots():
    lines = written_files.all_lines()
    assert {line.label for line in lines} == {"ham", "generic", *KINDS} - {"copy"}
    slots = Slots(Random(0), "Kiln")
    assert not [line for line in lines if "{" in slots.fill(line.text)]


def test_the_parts_are_frozen_and_a_video_is_in_one_whatever_its_file():
    parts = " ".join(part_of("pages", f"video{number}", "") for number in range(10))
    assert parts == "tune tune tune tune train tune train train tune tune"
    assert {part_of(source, "video3", source) for source in ("pages", "dump", "genres-2023")} == {
        part_of("pages", "video3", "")
    }


def test_own_labels_fill_in_dumps_but_never_overrule_a_file(tmp_path, monkeypatch):
    for name, label in ("unlabelled-pots", None), ("pots", "ham"):
        rows = [
            {"video": "v", "author": "@a", "text": text, "label": label}
            for text in ("buy my mugs", "nice mug")
        ]
        write_rows(tmp_path / f"{name}.jsonl.gz", rows)
    monkeypatch.setattr(corpus, "LABELS", tmp_path / "labels.tsv")
    corpus.LABELS.write_text(f"{corpus.label_key('@a', 'buy my mugs')}\tpromotion\n")
    labelled, dump = (section.members for section in corpus.load_parts(tmp_path)[part_of("pots", "v", "")])
    assert [(member.spam, member.kind) for member in dump] == [(True, "promotion"), (False, None)]
    assert [(member.spam, member.weight) for member in labelled] == [(False, 0), (False, 1)]


@pytest.fixture
def lexicons():
    def section(fold):
        rows = [
            ("I have been using this for weeks", False),
            ("Came for the kiln and stayed for the cat", fold < 2),
        ]
        rows += [("The glaze chemistry chapter alone was worth it", True)]
        members = [
            LabelledComment(Comment(text=text, author=f"@{fold}"), spam, fold=fold) for text, spam in rows
        ]
        return LabelledSection(members, Video(id=f"video{fold}"))

    return LexiconTrainer(list(map(section, range(3))))


def test_a_text_that_a_real_person_also_wrote_is_only_a_stock_line(lexicons):
    lexicon = lexicons.fit()
    assert lexicon.scripts == {script_hash("theglazechemistrychapteralonewasworthit")}
    assert lexicon.stock_lines == {script_hash("cameforthekilnandstayedforthecat")}
    assert not lexicons.fit(without_fold=0).stock_lines


def test_only_the_unfamiliar_word_is_swapped_and_each_time_anew(lexicons):
    random, text = Random(0), "I have been using Zorvex for weeks"
    swapped = {swap_brands(text, lexicons.fit(), random) for _ in range(5)}
    assert len(swapped - {text}) == 5
    assert all(each.startswith("I have been using ") and each.endswith(" for weeks") for each in swapped)
