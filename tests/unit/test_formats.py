"""The library's files, as people really save them."""

import io
import zipfile

import pytest
from gevent.threadpool import ThreadPool

from rig.sample_files import LEASE, word_file
from rig.sample_pdf import pdf_with
from sowa.domain.document import Unreadable
from sowa.library.library import safe_name
from sowa.reading.formats import read_file

POLISH = (
    "Kaucja wynosi 4200 zł. Najemca może wypowiedzieć umowę, jeśli właściciel złamie jej część."
)


def texts(name, file):
    return [block.text for part in read_file(name, file, ThreadPool(1)) for block in part.blocks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250", "iso-8859-2"])
@pytest.mark.parametrize("name", ["a.TXT", "a.md", "a.html"])
def test_text_is_the_same_in_any_usual_encoding(name, encoding):
    assert texts(name, f"{POLISH}\r\n".encode(encoding)) == [POLISH]


def test_wrapped_lines_are_joined_and_entries_stay_apart():
    wrapped = "The boiler must be serviced once a year by somebody from\nOakport Heating.\n"
    entries = "Bins: Tuesday\nMeter: 4471"
    assert texts("a.txt", (wrapped + entries).encode()) == [
        " ".join(wrapped.split()),
        *entries.splitlines(),
    ]


def test_a_table_means_the_same_in_every_format():
    rows = [("Code", "Fault", "Remedy"), ("F22", "Low pressure", "Add water")]
    markdown = "# Boiler\n\nCode|Fault|Remedy\n-|-|-\nF22|Low pressure|Add water"
    cells = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    html = '<?xml version="1.0"?><nav>Home</nav><script>a</script>'
    html += f"<h1>Boiler</h1><table>{cells}</table>"
    files = {
        "a.docx": word_file("Boiler", table=rows),
        "a.md": markdown.encode(),
        "a.htm": html.encode(),
    }
    for name, file in files.items():
        assert texts(name, file) == ["Boiler", "Code: F22; Fault: Low pressure; Remedy: Add water"]


def test_a_pdf_keeps_its_pages():
    assert [part.page for part in read_file("a.pdf", LEASE, ThreadPool(1))] == [1, 2]


def protected_pdf():
    keys = f"/O <{'11' * 32}> /U <{'22' * 32}>"
    encryption = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 {keys} >> /ID [<33> <33>]"
    return LEASE.replace(b"/Root 1 0 R", b"/Root 1 0 R " + encryption.encode())


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 40_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("a.pdf", lambda: pdf_with(["", ""]), "file_is_scan"),
        ("a.pdf", protected_pdf, "file_has_password"),
        ("a.pdf", lambda: b"<html>", "file_damaged"),
        ("a.pdf", lambda: pdf_with(["a"] * 2001), "page_too_large"),
        (
            "a.docx",
            lambda: b"\xd0\xcf" + "EncryptedPackage".encode("utf-16-le"),
            "file_has_password",
        ),
        ("a.docx", zip_bomb, "page_too_large"),
        ("a.docx", lambda: word_file("a")[:500], "file_damaged"),
        ("a.doc", lambda: b"text", "file_kind_unknown"),
        ("a.txt", lambda: b"", "page_not_text"),
        ("a.txt", lambda: b"word " * 700_000, "page_too_large"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(name, make, reason):
    with pytest.raises(Unreadable, match=reason):
        texts(name, make())


@pytest.mark.parametrize("typed", ["../../a.txt", "C:\\Users\\me\\a.txt", ".a.txt", "a\x00.txt"])
def test_an_uploads_name_is_only_a_name(typed):
    assert safe_name(typed) == "a.txt"


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_a_terminals_colours_and_old_line_ends_do_no_harm(name):
    rest = " It is paid by transfer." * 20
    file = f"The \x1b[32mrent\x1b[0m is due each\rmonth.{rest}".encode()
    assert texts(name, file) == [f"The rent is due each month.{rest}"]
