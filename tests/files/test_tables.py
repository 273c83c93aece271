import gzip
from datetime import datetime
from io import BytesIO

import pytest
import xlsxwriter

from winnow_model import Comment, WinnowError
from winnow_model.files import Reader

CLEAN = 'id,author,text,likes\na,Zoë,"Yes, twice",1200\nb,Bo,"two\nlines",3\n'
EXPECTED = [
    Comment(id="a", author="Zoë", text="Yes, twice", likes=1200),
    Comment(id="b", author="Bo", text="two\nlines", likes=3),
]
AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "byte-order mark": f"\ufeff{CLEAN}",
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "gzip": gzip.compress(CLEAN.encode()),
    "semicolons": 'id;author;text;likes\na;Zoë;Yes, twice;1.200\nb;Bo;"two\nlines";3\n',
    "tabs": 'id\tauthor\ttext\tlikes\na\tZoë\tYes, twice\t1.2K\nb\tBo\t"two\nlines"\t3',
    "spaces after commas": 'id, author, text, likes\na, Zoë, "Yes, twice", 1200\nb, Bo, "two\nlines", 3\n',
    "title": f"Comments\nExported on Monday, by hand\n\n{CLEAN}",
    "empty rows": CLEAN.replace("1200\n", "1200\n\n,,,\n") + "\n\n",
    "other names": CLEAN.replace("id,author,text,likes", "Comment ID,USERNAME,Comment_Text,likeCount"),
    "header again": CLEAN.replace("1200\n", "1200\nid,author,text,likes\n"),
    "trailing separators": 'id,author,text,likes,\na,Zoë,"Yes, twice",1200,\nb,Bo,"two\nlines",3,,\n',
}


def workbook(**sheets):
    content = BytesIO()
    with xlsxwriter.Workbook(content, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_file_reads_like_its_clean_twin(read, problems, form):
    assert [row.comment for row in read(AS_PEOPLE_SAVE_IT[form])] == EXPECTED
    assert not problems


def test_commas_in_a_file_of_one_column_are_text(read):
    texts = ["nice video, comment, please", "second"]
    assert [row.text for row in read("\n".join(["text", *texts]))] == texts


def test_uci_sentences_have_no_header_and_no_quoting(read):
    rows = read('"Never again  \t0\nA gem\x85 truly\t1\n', "sentences.txt", "reviews")
    assert [(row.text, row.label) for row in rows] == [('"Never again  ', "0"), ("A gem\x85 truly", "1")]


def test_a_broken_row_is_named_by_its_line(read, problems):
    rows = read('id,text\n1,"two\nlines"\n2,one,too many\n3\n4,fine\n')
    assert [row.comment.id for row in rows] == ["1", "4"]
    assert sorted((problem.place[-6:], problem.lost) for problem in problems) == [
        ("line 4", True),
        ("line 5", True),
    ]


def test_a_stray_quote_swallows_no_other_row(read, problems):
    rows = read('id,text\n1,"never closed\n2,second\n3,"third, quoted"\n')
    assert [row.text for row in rows] == ['"never closed', "second", "third, quoted"]
    assert [problem.place[-6:] for problem in problems] == ["line 2"]


def test_a_row_of_totals_is_no_comment(read, problems):
    assert len(read(f"{CLEAN}Total,,,1203\n")) == 2
    assert "totals" in problems[0].message


def test_from_python_a_broken_row_raises(tmp_path):
    (tmp_path / "a.csv").write_text("id,text\n1,a\n2,b,c\n")
    with pytest.raises(WinnowError, match="line 3"):
        list(Reader().comments(tmp_path / "a.csv"))


def test_columns_can_be_named(read):
    (row,) = read("Who,text,Said\nBo,ignored,hello\n", columns={"text": "said", "author": "Who"})
    assert row.comment == Comment(text="hello", author="Bo")
    assert row.cells == {"Who": "Bo", "text": "ignored", "Said": "hello"}


def test_columns_of_one_name_are_both_kept(read):
    assert read("text,note,note\na,b,c\n")[0].cells == {"text": "a", "note": "b", "note (3)": "c"}


def test_another_encoding_can_be_named(read):
    assert [row.comment for row in read(CLEAN.encode("cp1252"), encoding="cp1252")] == EXPECTED


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("who,what\nBo,hello\n", {}, "no column for the text; it has 'who', 'what'"),
        (CLEAN, {"columns": {"author": "Writer"}}, "no column 'Writer'"),
        (CLEAN, {"columns": {"colour": "id"}}, "no field 'colour'"),
        (CLEAN.encode("cp1252"), {"encoding": "utf-8"}, "not UTF-8.*--encoding"),
        (gzip.compress(CLEAN.encode())[:-12], {}, "Cannot read"),
        (b"PK\x03\x04 cut short", {}, "damaged workbook"),
    ],
)
def test_an_unreadable_file_is_refused_with_the_cause(read, content, options, message):
    with pytest.raises(WinnowError, match=message):
        read(content, **options)


def test_every_sheet_with_text_is_read(read, problems):
    first = [["Comments"], [], ["ID", "Text", "Date"], [7, 2024, datetime(2024, 3, 5, 8, 30)]]
    rows = read(workbook(Notes=[["About this file"]], One=first, Two=[["text"], ["hello"]]), "book.xlsx")
    assert [row.comment for row in rows] == [
        Comment(id=7, text="2024", published="2024-03-05 08:30:00"),
        Comment(text="hello"),
    ]
    assert rows[0].place.endswith("sheet One, line 4")
    assert [problem.place[-5:] for problem in problems] == ["Notes"]
