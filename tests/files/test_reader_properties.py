import csv
import gzip
import io
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from winnow_model import WinnowError
from winnow_model.files import Reader, values
from winnow_model.files.columns import COMMENT_NAMES, REVIEW_NAMES
from winnow_model.files.spreadsheet_text import guarded, unguarded
from winnow_model.files.writers import merged, write_csv

# Line ends are made uniform on reading, so a carriage return is the one character that does not survive.
texts = st.text(st.sampled_from("\",;\t|\n'=@ a") | st.characters(codec="utf-8", exclude_characters="\r"))
plain_texts = texts.filter(lambda text: not text.startswith("'"))
SENTENCES = {
    "cp1252": [
        "Très bien, merci – c’était génial",
        "Ça m’a beaucoup aidé, à bientôt",
    ],
    "cp1251": ["Спасибо, отличный разбор темы", "Очень полезное видео для новичков"],
    "cp932": ["とても分かりやすい説明でした", "次の動画も楽しみにしています"],
    "gbk": ["这个视频讲得非常清楚，谢谢你", "我已经看了三遍了，还是觉得很有意思"],
}
EXPORT_KEYS = (
    "comments items snippet topLevelComment replies extractor cid authorDisplayName textDisplay videoId "
    "feed entry im:rating label message_id message_type starRating reviewer attributes comment_count"
)
keys = st.sampled_from([*COMMENT_NAMES, *REVIEW_NAMES, *EXPORT_KEYS.split()])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=5),
    max_leaves=12,
)


@pytest.fixture(scope="module")
def read_all(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")

    def save_and_read(content, name="file", what="comments"):
        (folder / name).write_bytes(content)
        problems = []
        return list(getattr(Reader(complain=problems.append), what)(folder / name)), problems

    return save_and_read


@given(
    st.lists(plain_texts, min_size=1, max_size=8),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["", "\ufeff", "My export\n\n"]),
    st.sampled_from([bytes, gzip.compress]),
)
def test_any_dialect_gives_the_texts_back(read_all, originals, separator, line_end, quoting, opening, pack):
    # Such a cell cannot be told from two rows with stray quotes.
    assume(not any("\n" in text and separator in text for text in originals))
    table = io.StringIO()
    writer = csv.writer(table, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([("ID", "Text"), *enumerate(originals)])
    rows, problems = read_all(pack((opening + table.getvalue()).encode()))
    assert ([row.text for row in rows], problems) == (originals, [])


@given(st.data(), st.sampled_from(list(SENTENCES)), st.sampled_from([None, "utf-8", "utf-8-sig", "utf-16"]))
def test_any_encoding_gives_the_texts_back(read_all, data, legacy, unicode):
    plain = ["Nice video"] * data.draw(st.integers(0, 20))
    originals = data.draw(st.permutations(SENTENCES[legacy] + plain))
    content = "id\ttext\r\n" + "".join(f"{number}\t{text}\r\n" for number, text in enumerate(originals))
    rows, problems = read_all(content.encode(unicode or legacy))
    assert ([row.text for row in rows], problems) == (originals, [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(read_all, encoding):
    content = "text\n" + f"{'so ' * 1000}\n" * 300 + "Très bien, c’était génial"
    assert read_all(content.encode(encoding))[0][-1].text == "Très bien, c’était génial"


@given(st.lists(texts, min_size=1, max_size=8), st.booleans())
def test_json_lines_give_the_rows_back(read_all, originals, is_escaped):
    cells = [{"text": text, "other": [text]} for text in originals]
    rows, _ = read_all("\n".join(json.dumps(row, ensure_ascii=is_escaped) for row in cells).encode())
    assert [row.cells for row in rows] == cells


@given(st.lists(st.text('ab," ', min_size=1).filter(lambda line: line.strip('," ')), max_size=8))
def test_no_line_of_a_damaged_table_goes_missing_in_silence(read_all, lines):
    marked = [f"<{number}>{line}" for number, line in enumerate(lines, 3)]
    rows, problems = read_all("\n".join(["id,text", "1,fine", *marked]).encode())
    kept = str([row.cells for row in rows])
    for number in range(3, len(lines) + 3):
        named = [int(problem.place.split()[-1]) for problem in problems if problem.lost]
        assert f"<{number}>" in kept or any(line <= number for line in named)


@given(st.sampled_from([b"", b"text\n", b"id,text\n", b'{"', b"\x1f\x8b", b"PK\x03\x04"]), st.binary())
def test_any_bytes_are_read_or_refused_clearly(read_all, opening, rest):
    with suppress(WinnowError):
        rows, _ = read_all(opening + rest)
        assert all(isinstance(row.text, str) for row in rows)


@settings(max_examples=150)
@given(st.dictionaries(keys, json_values, max_size=6), json_values, st.sampled_from(["comments", "reviews"]))
def test_any_json_gives_rows_that_the_api_would_accept(read_all, cells, other, what):
    lines = [json.dumps(value) for value in ({"text": "a"}, {"text": "b"} | cells, cells, other)]
    rows, _ = read_all("\n".join(lines).encode(), "file.jsonl", what)
    assert rows
    for row in rows:
        assert msgspec.json.decode(msgspec.json.encode(row), type=type(row)).text == row.text


@given(st.integers(0, 10**12), st.sampled_from(["", ",", ".", " ", "\u202f", "'"]))
def test_a_count_survives_any_grouping(number, mark):
    assert values.count(f"{number:,}".replace(",", mark)) == number


@given(texts)
def test_guarded_text_is_no_formula_and_can_be_undone(text):
    assert not guarded(text).lstrip(" ").startswith(("=", "+", "@", "\t"))
    assert unguarded(guarded(text)) == text


@given(st.lists(texts, min_size=1, max_size=5))
def test_a_written_csv_reads_back(read_all, tmp_path_factory, originals):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    write_csv([{"id": 1, "text": text} for text in originals], ["id", "text"], path.open("wb"))
    assert [row.text for row in read_all(path.read_bytes())[0]] == originals


@given(st.lists(st.sampled_from(["text", "kind", "input_kind", "score"]), unique=True))
def test_a_verdict_overwrites_no_cell(names):
    row = merged({name: f"my {name}" for name in names}, {"kind": "scam", "score": 1})
    assert (row["kind"], row["score"]) == ("scam", 1)
    assert {f"my {name}" for name in names} <= set(row.values())
