"""Small files that would take gigabytes."""

import gzip
import io
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter

from winnow_model import WinnowError

READ_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from winnow_model import WinnowError
from winnow_model.files import Reader
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 200_000_000,) * 2)
for path in sys.argv[1:]:
    try:
        print(len(list(Reader().comments(path))))
    except WinnowError as error:
        print(error)
"""


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def xlsx(last_cell, value):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["text", "Nice"])
        sheet.write(last_cell, value, book.add_format({"bold": True}))
    return content.getvalue()


def ods(rows, columns):
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    table = (
        f"<table:table-row>{cell.format('', 'text')}</table:table-row>"
        f'<table:table-row table:number-rows-repeated="{rows}">'
        + cell.format(f' table:number-columns-repeated="{columns}"', "Nice")
        + '</table:table-row><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    return zipped(
        mimetype="application/vnd.oasis.opendocument.spreadsheet",
        **{
            "META-INF/manifest.xml": "<a/>",
            "content.xml": f'<table:table table:name="a">{table}</table:table>',
        },
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_runaway_files_are_refused_under_a_memory_cap(tmp_path):
    megabyte = gzip.compress(b"a" * 2**20)
    cases = [
        (xlsx("XFD1048576", "x"), "nearly all empty"),
        (xlsx("XFD1048576", None), "1"),  # A cell that is only formatted costs nothing.
        (
            zipped(**{"xl/workbook.xml": "", "xl/a.xml": '<row r="999999">' + "<c><v>1</v></c>" * 9}),
            "all empty",
        ),
        (ods(1_000_000, 90), "nearly all empty"),
        (ods(2, 1), "2"),
        (gzip.compress(b"text\n") + megabyte * 300, "unpacks to more than the limit"),
        (gzip.compress(megabyte * 3000), "unpacks to more than the limit"),
        (zipped(**{f"{name}.csv.gz": megabyte * 300 for name in "ab"}), "unpacks to more than the limit"),
        (zipped(**{"xl/workbook.xml": b" " * 2**25}), "unpacks to more than the limit"),
        (b"text\n" + b"a" * 2**24, "line over the limit"),
    ]
    paths = [tmp_path / str(number) for number in range(len(cases))]
    for path, (content, _) in zip(paths, cases, strict=True):
        path.write_bytes(content)
    ended = subprocess.run([sys.executable, "-c", READ_UNDER_A_CAP, *paths], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    for line, (_, expected) in zip(ended.stdout.splitlines(), cases, strict=True):
        assert line == expected if expected.isdigit() else expected in line


def test_quotes_that_never_close_do_not_take_quadratic_time(read, monkeypatch):
    monkeypatch.setattr("winnow_model.files.quoting._MOST_LINES_REREAD", 5000)
    with pytest.raises(WinnowError, match="too many quotes"):
        read("id,text\n1,a\n2,b\n" + "3,c\n" * 50 + 'a","\n' * 1000)
