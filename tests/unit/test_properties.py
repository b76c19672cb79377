"""What we parse ourselves, on seeded random input."""

import random
import re

import lxml.html

from sowa.domain.addresses import host_of, may_open
from sowa.domain.document import Document
from sowa.domain.events import Sentence
from sowa.domain.sites import SiteFilter
from sowa.outbound.privacy.screen import secrets_in
from sowa.outbound.privacy.spans import without
from sowa.reading.html.page import fragment_blocks
from sowa.reading.plain_text import plain_blocks
from sowa.retrieve.passages import as_sections, as_sentences
from sowa.retrieve.units import LONGEST_SENTENCE
from sowa.text.search_syntax import as_plain_words
from sowa.web.rendering import render_answer


def texts(parts, count=400, length=12):
    generator = random.Random(7)
    return ["".join(generator.choices(parts, k=generator.randint(1, length))) for _ in range(count)]


def test_a_cleaned_query_has_no_command_and_loses_no_word():
    for text in texts(["!", "!!", ":", "<", " ", "\t", "g", "de", "500", "sum ", "ż"]):
        plain = as_plain_words(text)
        assert not re.search(r"(?<!\S)[!:<]\S|^sum ", plain), text
        assert re.findall(r"\w+", plain.lower()) == re.findall(r"\w+", text)


def test_private_data_goes_whatever_stands_around_it():
    for text in texts([" and ", ", ", "(", ") ", "\n", "call ", "żona ", ": "], 200, 4):
        for secret in ("jan.k@example.org", "+48 601 234 567", "4111 1111 1111 1111"):
            message = f"{text} {secret} {text}"
            assert not re.search(r"\d|@", without(message, secrets_in(message, []))), message


def test_no_spelling_makes_a_private_address_openable():
    hosts = ["127.0.0.1", "localhost", "10.0.0.1", "[::1]", "0x7f.1", "2130706433", "a.example"]
    parts = [*hosts, "@", "\\", "/", "#", "?", ":80", ".", "%2e", " "]
    opened = [url for text in texts(parts, 3000, 4) if may_open(url := f"https://{text}", ())]
    assert len(opened) > 50
    for url in opened:
        assert host_of(url) not in [host.strip("[]") for host in hosts[:-1]], url
        assert SiteFilter(never=[host_of(url)]).allows(url) is False


def test_splitting_keeps_every_word_in_order_and_within_bounds():
    for text in texts(
        ["Word", " ", ". ", "\n", "\n\n", "r. ", "- ", "Key: ", "ż" * 90, " and so on" * 30], 200
    ):
        document = Document("u", "", None, blocks=plain_blocks(text))
        for passages in (as_sentences(document), as_sections(document)):
            assert "".join("".join(p.text for p in passages).split()) == "".join(text.split())
        assert all(len(p.text) <= LONGEST_SENTENCE for p in as_sentences(document))


def test_any_markup_gives_all_its_words():
    parts = [
        "<p>",
        "</p>",
        "<table><tr><td>",
        "<td>",
        "</table>",
        "<ul><li>",
        "<h2>",
        "<br>",
        "<b>",
        "word ",
    ]
    for text in texts(parts):
        assert ("word" in text) is any("word" in block.text for block in fragment_blocks(text)), (
            text
        )


def test_rendering_makes_only_harmless_markup():
    parts = [
        "<img src=x>",
        "[a](javascript:b)",
        "[1]",
        "$",
        "$$",
        "\\(",
        "\\)",
        "\\text{",
        "}",
        "`",
        "```html\n",
        "\n",
        "|",
        "**",
        '"',
        "&",
        "\u2e22",
        "x ",
    ]
    for text in texts(parts):
        html = render_answer(text, [1], [Sentence(text[2:9], (1,), False)])
        for element in lxml.html.fragment_fromstring(html, create_parent="div").iterdescendants():
            assert element.tag not in ("img", "script", "style", "svg"), text
            assert not {"href", "src", "style"} & set(element.attrib), text
            assert element.get("data-n", "1") == "1"
