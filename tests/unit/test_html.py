"""What is read from a page: all that a person sees, and nothing that would mislead."""

import json
from datetime import UTC, date, datetime

import pytest

from sowa.domain.document import Document, Unreadable
from sowa.reading.formats import read
from sowa.retrieve.passages import as_sentences, main_sentences

STORY = "<p>The harbour office has published its plan for the coming year, after a long wait.</p>"


def page(body, head=""):
    html = f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"
    return read("a.html", html.encode(), "utf-8", from_web=True)


def document(body, head=""):
    return Document("https://a.example/", "", None, blocks=page(body, head).parts[0].blocks)


def texts(body, head=""):
    return [block.text for block in document(body, head).blocks]


def passages(body):
    return [passage.text for passage in as_sentences(document(body))]


def data(**entity):
    return f'<script type="application/ld+json">{json.dumps(entity)}</script>'


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("$24<sup>99</sup>", "$24.99"),
        ("<span>24</span><span class=price-cents>99</span> zł", "24.99 zł"),
        ("<span>£</span><span>24</span><span>.99</span>", "£24.99"),
        ("<span>6</span><span>12</span>", "6 12"),
        ("45 m<sup>2</sup> and 6×10<sup>23</sup>", "45 m² and 6×10²³"),
        ("<del>£60</del> £45", "£45"),
        (
            "<span class=price-old>£60</span> <b style='text-decoration: line-through'>£50</b> £45",
            "£45",
        ),
        ("1<sup>1</sup>/<sub>2</sub> tsp", "1 1/2 tsp"),
        ("<a href=/><div>3 May</div><h3>Gig</h3><p>40 zł</p></a>", "3 May | Gig | 40 zł"),
        ("<span>W</span><span>ord</span> and <b>bo</b><i>ld</i>", "Word and bold"),
        ("<span>Friday</span><img alt=Sleet><span>-3°</span>", "Friday Sleet -3°"),
        ("ma 470 mieszkańców<sup><a href=#cite-1>[1]</a></sup>.", "ma 470 mieszkańców."),
        ("<div><div>Makes</div><div>14 buns</div></div>", "Makes 14 buns"),
        ("<dl><dt>Noise</dt><dd>41 dB</dd></dl>", "Noise: 41 dB"),
        ("<pre>a = 1<br>  b[1]</pre>", "a = 1\n  b[1]"),
    ],
)
def test_a_line_says_what_the_reader_sees(markup, text):
    assert texts(markup) == [text]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "<tr><th rowspan=2>Room<th colspan=2>Summer<tr><th>Weekday<th>Weekend"
            "<tr><td>Twin<td>1<td>2",
            ["Room: Twin; Summer Weekday: 1; Summer Weekend: 2"],
        ),
        ("<tr><td><b>Who<td><b>What<tr><td>Ala<td>Cat", ["Who: Ala; What: Cat"]),
        (
            "<tr><th>Line<th colspan=2>Sun<tr><td><td>h<td>min<tr><td>4<td>20<td>48",
            ["Line: 4; Sun h: 20; Sun min: 48"],
        ),
        ("<tr><th>Ala<th>Cat<tr><th>Ola<th>Dog", ["Ala | Cat", "Ola | Dog"]),
        ("<caption>Fees</caption><tr><td>Adult<td>£4", ["Fees:", "Adult | £4"]),
        ("<tr><th>Monday<td><ul><li>9–12<li>14–18</ul>", ["Monday: 9–12, 14–18"]),
        (
            "<tr><th>Plan<th>Maps<th>Radar"
            "<tr><td>Basic<td><img alt=No><td><i class='fa fa-check'></i>",
            ["Plan: Basic; Maps: No; Radar: ✓"],
        ),
        ("<tr><td>Land<td>2024<td>2025<tr><td>Chad<td>7<td>8", ["Land: Chad; 2024: 7; 2025: 8"]),
        (
            "<tr><th>Year<th>Winner<tr><td><a href=/>2024</a><td><a href=/>Ola</a>",
            ["Year: 2024; Winner: Ola"],
        ),
    ],
)
def test_a_table_is_read_as_written(rows, expected):
    assert texts(f"<table>{rows}</table>") == expected


def test_menus_banners_and_hidden_text_are_left_out_but_a_closed_panel_is_not():
    clutter = """
        <nav>Home</nav><ul><li><a href=/a>Shop</a><li><a href=/b>Jobs</a></ul>
        <div class="cookie-banner"><p>We would like to know you better.</p></div>
        <p style="display: none">Sold out.</p><div role=dialog>Join us</div>
    """
    panel = "<div class=accordion-body hidden>Ferries run daily.</div>"
    found = texts(f"<div class=has-main-menu>{clutter}<h1>Plan</h1>{STORY}{panel}</div>")
    assert found == ["Plan", STORY[3:-4], "Ferries run daily."]


def test_a_teaser_a_nameless_banner_and_a_copyright_line_are_left_out():
    teaser = (
        "<p><b>READ MORE:</b> <a href=/a>The bridge is to reopen in December, says mayor</a></p>"
    )
    banner = "<div class=fixed><p>Ta strona zapisuje cookies.</p><button>OK</button></div>"
    assert texts(f"{STORY}{teaser}{STORY}{banner}<div>© 2027 Us</div>") == [STORY[3:-4]] * 2


def test_an_accordion_keeps_its_questions_and_a_grid_its_pairs():
    body = "<button aria-controls=a>Are dogs allowed?</button><div role=region hidden>For £3.</div>"
    body += "<h2>Hours</h2><div><div>Sat</div><div>8–15</div><div>Sun</div><div>10–13</div></div>"
    assert texts(body) == ["Are dogs allowed?", "For £3.", "Hours", "Sat: 8–15", "Sun: 10–13"]


def test_a_reply_is_evidence_but_is_not_summed_up():
    body = f"<article>{STORY * 3}</article><div class=comments><p>Dry the float switch.</p></div>"
    assert "Dry the float switch." in passages(body)
    assert {passage.text for passage in main_sentences([document(body)])} == {STORY[3:-4]}


def test_a_list_keeps_its_lead_and_an_answer_its_question():
    body = """
        <p>Apply at the hall. You need:</p><ol start=3><li>A logbook<li>A bill</ol>
        <details><summary>How long does it take?</summary><p>Up to 11 days.</p></details>
    """
    assert {"You need:\n3. A logbook\n4. A bill", "How long does it take? Up to 11 days."} < set(
        passages(body)
    )


def test_a_footnote_mark_in_plain_text_goes_and_an_index_stays():
    assert passages("<p>Ma 470 mieszkańców[1], a arr[1] to liczba.</p>") == [
        "Ma 470 mieszkańców, a arr[1] to liczba."
    ]


@pytest.mark.parametrize(
    "before",
    [
        "<font>A line.<br>" * 400,
        f"<img src='data:image/png;base64,{'A' * 11_000_000}'>",
        "</html>",
        "<div>" * 5000,
    ],
    ids=["unclosed", "inline image", "early end", "deep"],
)
def test_odd_markup_does_not_cut_the_text_short(before):
    assert texts(f"{before}<p>The end.</p>")[-1] == "The end."


def test_structured_data_serves_a_page_that_needs_scripts():
    hours = {"dayOfWeek": "https://schema.org/Monday", "opens": "09:00:00", "closes": "17:00:00"}
    head = data(name="Kettle", offers={"price": 43.5, "priceCurrency": "GBP"}, prepTime="PT1H5M")
    head += data(openingHoursSpecification=[hours]) + "<script type=application/ld+json>{</script>"
    assert texts("<div id=root></div>", head) == [
        "Kettle",
        "Price: 43.5 GBP",
        "Preparation time: 1 h 5 min",
        "Opening hours:",
        "- Monday 09:00–17:00",
    ]


def test_microdata_is_read_as_json_ld_is():
    start = "<meta itemprop=startDate content=2027-08-14T19:45>"
    body = f"<div itemscope><h1 itemprop=name>Regatta</h1>{start}</div>"
    assert "Starts: 2027-08-14 19:45" in texts(body)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("<div id=root></div><script src=a.js></script>", "page_needs_scripts"),
        (
            "<p>Wir und unsere Partner verwenden Cookies.</p><button>Zustimmen</button>",
            "page_is_wall",
        ),
    ],
)
def test_a_page_that_shows_nothing_says_why(body, reason):
    with pytest.raises(Unreadable, match=reason):
        page(body)
    assert texts(body, "<meta name=description content='Tighten it to 38 Nm.'>") == [
        "Tighten it to 38 Nm."
    ]


@pytest.mark.parametrize(
    ("head", "day"),
    [
        (
            data(datePublished="2003-05-01T10:00:00Z", dateModified="2025-12-30T08:00:00Z"),
            date(2025, 12, 30),
        ),
        (data(datePublished="2019-05-01", dateModified="NOW"), date(2019, 5, 1)),
        ("<meta name=date content=2021-02-03>", date(2021, 2, 3)),
        ("", None),
    ],
    ids=["as Wikipedia", "changed as it is served", "meta", "none"],
)
def test_a_pages_date_is_that_of_its_last_real_change(head, day):
    head = head.replace("NOW", datetime.now(UTC).isoformat())
    assert page(f"{STORY}<footer>© 2019</footer>", head).published == day
