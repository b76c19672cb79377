"""The library's files, as people really save them."""

import io
import zipfile
from datetime import date

import docx
import pptx
import pytest

from rig.sample_files import LEASE, mail_with, open_document, word_file, workbook
from rig.sample_pdf import SCAN, pdf_of, pdf_with, placed
from sowa.domain.document import Unreadable
from sowa.library.library import safe_name
from sowa.reading.formats import read

POLISH = (
    "Kaucja wynosi 4200 zł. Najemca może wypowiedzieć umowę, jeśli właściciel złamie jej część."
)


def texts(name, file):
    return [block.text for part in read(name, file).parts for block in part.blocks]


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


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("gbk", "每月房租是三千二百元。"), ("shift_jis", "家賃は毎月八万円です。")],
)
def test_east_asian_text_is_read(encoding, text):
    assert texts("a.txt", text.encode(encoding)) == [text]


def table_files(rows):
    def open_table(kind):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        lines = (
            f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
        )
        return open_document(kind, f"<table:table>{''.join(lines)}</table:table>")

    first, *rest = (f"|{'|'.join(row)}|" for row in rows)
    # Column by column, as some programs draw them.
    runs = [(20 + 120 * x, y, row[x]) for x in range(len(rows[0])) for y, row in enumerate(rows)]
    return {
        "a.docx": word_file("", table=rows),
        "a.xlsx": workbook(rows),
        "a.odt": open_table("text"),
        "a.ods": open_table("spreadsheet"),
        "a.md": "\n".join([first, "|-" * len(rows[0]), *rest]).encode(),
        "a.htm": f"<table>{''.join('<tr><td>' + '<td>'.join(row) for row in rows)}".encode(),
        "english.csv": "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows).encode(),
        "polish.csv": "\r\n".join(";".join(row) for row in rows).encode("cp1250"),
        "a.pdf": pdf_of([placed(*runs)]),
    }


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [("Code", "Fault", "Bar"), ("F22", "Low pressure", "0,5"), ("F28", "No flame", "1,2")],
            ["Code: F22; Fault: Low pressure; Bar: 0,5", "Code: F28; Fault: No flame; Bar: 1,2"],
        ),
        (
            [("Item", "Amount"), ("Rent", "950"), ("Food", "430")],
            ["Item: Rent; Amount: 950", "Item: Food; Amount: 430"],
        ),
        (
            [("Zosia", "Penicillin"), ("Antek", "Peanuts")],
            ["Zosia | Penicillin", "Antek | Peanuts"],
        ),
        (
            [("Make", "Velomir"), ("Weight", "11 kg"), ("Frame", "ZX-4")],
            ["Make | Velomir", "Weight | 11 kg", "Frame | ZX-4"],
        ),
    ],
    ids=["header", "header of two", "no header", "labels and values"],
)
def test_a_table_means_the_same_in_every_format_and_no_header_is_invented(rows, expected):
    files = table_files(rows)
    assert {name: texts(name, file) for name, file in files.items()} == dict.fromkeys(
        files, expected
    )


def test_a_title_and_empty_rows_above_a_sheets_header_do_no_harm():
    rows = [("Budget",), (), ("Item", "Due", "Amount"), ("Rent", date(2027, 1, 10), 950.5)]
    title, row = texts("a.xlsx", workbook(rows))
    assert (title, row) == ("Budget", "Item: Rent; Due: 2027-01-10; Amount: 950.5")


@pytest.mark.parametrize(
    "above",
    ["sep=;\n", "Wyciąg z konta, luty\n\n", "Bank Zatoki\n#Waluta;PLN;\n#Okres;luty, marzec;\n\n"],
)
def test_what_a_bank_puts_above_its_csv_does_not_hide_the_header(above):
    table = "Data;Opis;Kwota;Saldo\n" + "2026-02-05;Prąd;-189,20;1 250,50\n" * 2
    row = "Data: 2026-02-05; Opis: Prąd; Kwota: -189,20; Saldo: 1 250,50"
    assert texts("a.csv", f"{above}{table}".encode("cp1250"))[-2:] == [row, row]


def test_a_merged_cell_of_a_word_table_holds_for_each_of_its_rows():
    document = docx.Document(
        io.BytesIO(
            word_file(
                "",
                table=[
                    ("Pet", "When", "Dose"),
                    ("Rex", "Morning", "2 mg"),
                    ("", "Evening", "4 mg"),
                ],
            )
        )
    )
    document.tables[0].cell(1, 0).merge(document.tables[0].cell(2, 0))
    document.save(file := io.BytesIO())
    assert texts("a.docx", file.getvalue())[1] == "Pet: Rex; When: Evening; Dose: 4 mg"


def test_a_presentation_is_read():
    slides = pptx.Presentation()
    slide = slides.slides.add_slide(slides.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Trip", "The bus leaves at 7:10."
    slides.save(file := io.BytesIO())
    assert texts("a.pptx", file.getvalue()) == ["Trip", "- The bus leaves at 7:10."]


def test_an_email_is_read_with_its_attachments_and_names_those_that_are_not():
    file = mail_with("Kod to 7316.", {"lease.pdf": LEASE, "photo.jpg": b"\xff\xd8"})
    assert texts("a.eml", file)[:3] == ["Zamówienie", "Kod to 7316.", "lease.pdf"]
    assert "The deposit is 4200 euros." in texts("a.eml", file)
    assert read("a.eml", file).unread == ["photo.jpg"]


def test_a_pdfs_columns_are_read_one_after_the_other():
    left = [
        "You may claim for any delay, and the compen-",
        "sation is paid within a month of the claim.",
    ]
    right = ["The guarantee covers all faults in the", "making of the heater for three years."]
    runs = [(x, y, lines[y]) for y in range(2) for x, lines in ((20, left), (300, right))]
    assert texts("a.pdf", pdf_of([placed(*runs)])) == [
        "You may claim for any delay, and the compensation is paid within a month of the claim.",
        " ".join(right),
    ]


def test_a_pdf_tables_column_that_is_mostly_empty_stays_a_column():
    rows = [
        ("Month", "Paper", "Bulky"),
        ("May", "4"),
        ("June", "1", "27"),
        ("July", "6"),
        ("August", "3"),
    ]
    runs = [(20 + 90 * x, y, text) for y, row in enumerate(rows) for x, text in enumerate(row)]
    assert texts("a.pdf", pdf_of([placed(*runs)]))[:2] == [
        "Month: May; Paper: 4",
        "Month: June; Paper: 1; Bulky: 27",
    ]


def test_a_filled_form_gives_each_value_with_its_label():
    fields = [(90, 0, "f1_01", "ZX-40417"), (90, 5, "Colour", "green"), (90, 7, "Unfilled", "")]
    file = pdf_of([placed((20, 0, "Frame number:"))], fields)
    assert texts("a.pdf", file) == ["Frame number: ZX-40417", "Colour: green"]


def test_a_scanned_page_among_others_is_named():
    content = read("a.pdf", pdf_of([placed((20, 0, "Typed.")), SCAN]))
    assert ([part.page for part in content.parts], content.unread) == ([1], ["2"])


def test_a_pdf_keeps_its_pages():
    assert [part.page for part in read("a.pdf", LEASE).parts] == [1, 2]


def protected_pdf():
    keys = f"/O <{'11' * 32}> /U <{'22' * 32}>"
    encryption = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 {keys} >> /ID [<33> <33>]"
    return LEASE.replace(b"/Root 1 0 R", b"/Root 1 0 R " + encryption.encode())


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 140_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("a.pdf", lambda: pdf_with(["", ""]), "file_is_scan"),
        (
            "a.pdf",
            lambda: pdf_of([SCAN + " " + placed((20, 60, "Scanned with an app"))]),
            "file_is_scan",
        ),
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
        ("a.exe", lambda: b"text", "file_kind_unknown"),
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
