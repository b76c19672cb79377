"""What the screen holds back, and what it must not."""

import pytest

from sowa.domain.ask import Ask, Caller
from sowa.domain.intent import Intent
from sowa.outbound.privacy.screen import Screen
from sowa.understand.message import read_message


def screen(text, personal=False):
    question = read_message(Ask(question=text), "chat", [], ["pl-PL"], Caller())
    return Screen(question, Intent(personal=personal))


@pytest.mark.parametrize(
    "secret",
    [
        "anna.k+x@poczta.example",
        "+48 601-234-567",
        "601\u00a0234\u00a0567",
        "６０１２３４５６７",
        "601‑234‑567",
        "(415) 555-0132",
        "020 7946 0958",
        "4111 1111 1111 1111",
        "PL61 1090 1014 0000 0712 1981 2874",
        "61\u202f1090\u202f1014\u202f0000\u202f0712\u202f1981\u202f2874",
        "GB82 WEST 1234 5698 7654 32",
        "44051401359",
        "ABA 300000",
        "536-90-4399",
        "QQ 12 34 56 C",
        "sk-abcdefghijklmn0p",
        "AKIAIOSFODNN7EXAMPLE",
    ],
)
def test_a_secret_is_taken_from_any_message(secret):
    found = screen(f"find {secret} now")
    assert (found.request, found.withheld) == ("find now", (" ".join(secret.split()),))


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("kto dzwoni z tel.601234567", "601234567"),
        ("numery 601234570,602345671 spam", "602345671"),
        ("jak zastrzec PESEL 850102 12345", "12345"),
        ("lost passport number 533401372", "533401372"),
        ("dowód ABC 123456 zgubiony", "123456"),
        ("paid into 30-98-12, no. 41527730 by mistake", "41527730"),
        ("password: hunter", "hunter"),
        ("czy hasło Tajne123 jest mocne", "Tajne123"),
        ("is Burek2019! a good password", "Burek2019"),
        ("error 1045 with DB_PASSWORD=troubadour", "troubadour"),
        ("cannot connect to postgres://ola:kiszony@db/shop", "kiszony"),
        ("pin do karty to 4821", "4821"),
        ("cannot open /home/anna/taxes.py", "anna"),
    ],
)
def test_a_secret_is_known_by_what_stands_around_it(text, secret):
    assert secret not in screen(text).request


@pytest.mark.parametrize(
    "public",
    [
        "RTX 5090 vs RX 9070 XT",
        "seasons 2021 2022 2023 2024",
        "1 000 000 000 zł",
        "CVE-2026-12345 on 2026-12-31",
        "error 0x80070005 KB5034441",
        "error -2147024891",
        "how to reset a password on Windows 11",
        "what password is best for WPA2-PSK",
        "Boeing 737-800 at 14:35",
        "What caused the 1929 Wall Street crash?",
        "Kto jest szefem NATO?",
        "221B Baker Street opening hours",
        "urząd przy ul. Marszałkowskiej 3/5",
        "ISBN 978-0-306-40615-7 or 0-306-40615-2",
        "Jaki telefon kupić za 900-1200 zł?",
        "Is 192.168.100.254 private?",
        "part number 501234567",
        "infolinia 800 190 590",
        "paraphrase-multilingual-MiniLM-L12-v2 on 24 m²",
    ],
)
def test_an_impersonal_question_stays_whole(public):
    assert screen(public).request == public


@pytest.mark.parametrize(
    ("text", "withheld"),
    [
        ("Mój ojciec Zbigniew Wrona ma raka prostaty", ["Zbigniew Wrona"]),
        ("moja stryjenka halina sroka ma alzheimera", ["halina sroka"]),
        ("u tomka kowalskiego wykryto bialaczke", ["tomka kowalskiego"]),
        ("sąsiad lis pali śmieci w Nowym Sączu", ["lis"]),
        ("my son mark has ADHD and a high gas bill", ["mark"]),
        ("Rose Baker, my godmother, takes warfarin in Leeds", ["Rose Baker"]),
        ("MY BOSS DANA WHITLOCK OWES ME WAGES", ["DANA WHITLOCK"]),
        ("Dr Parkinson says I have Parkinson's", ["Parkinson", "Parkinson's"]),
        ("mieszkam na kwiatowej 12 w radomiu", ["kwiatowej 12"]),
        ("I live at 42 elm street, how do I get a parking permit", ["42 elm street"]),
        ("my wifi password is purple otter and it fails", ["purple otter"]),
        ("My Bosch dishwasher SMS46KI01E shows error 0x80070643 on my pc", []),
        ("can my son go to a Billie Eilish concert", []),
        ("czy książki Olgi Tokarczuk spodobają się mojej mamie", []),
        ("is Peppa Pig or Einstein a better theme for my niece Molly", ["Molly"]),
        ("my neighbour Elton John blocks the drive", ["Elton John"]),
        ("sąsiad Mickiewicz pali śmieci", ["Mickiewicz"]),
        ("sasiad w aucie gd 715ck zastawia mi 200m drogi", ["715ck"]),
        ("our fence fell and grant wont pay for it", ["grant"]),
        ("auntie shaz left me a house", ["shaz"]),
        ("my Barclays claim PX4410927 was refused", ["PX4410927"]),
        ("my bank refuses Toffee!1987 and user big_ania", ["Toffee!1987", "big_ania"]),
        ("the padlock code on our shed is 2290 and it sticks", ["2290"]),
        ("the error code on my boiler is 227", []),
        ("best laptop for my daughter 400-600 pounds", []),
        ("jaka jest najnowsza gra dla syna", []),
        ("Mam Toyotę Corollę 2018, jaki olej wlać?", []),
        ("my 7-year-old weighs 18 kg and has 39.5, how much ibuprofen", []),
        ("corka ma goraczke i bol gardla od 3 dni", []),
    ],
)
def test_a_personal_message_gives_only_general_words(text, withheld):
    assert list(screen(text, personal=True).withheld) == withheld


def test_a_proposal_cannot_bring_back_a_name_in_another_form_or_add_one():
    found = screen("sąsiad Tomasz Wrona pali śmieci", personal=True)
    assert (
        found.clean("Palenie śmieci przez wronę Tomasza Quillfeather mandat")
        == "Palenie śmieci przez mandat"
    )


def test_only_the_phrase_that_was_approved_passes_with_a_secret():
    found = screen("who called from 601234567")
    found.approve("601234567 who called")
    assert found.clean("601234567 who called") == "601234567 who called"
    assert found.clean("601234567 owner") == "owner"


@pytest.mark.parametrize(
    "unit", ["1 ", "a", "1", "a.", "A1", "password is ", "x@", "Aa ", "://a:", "zaczelosc "]
)
def test_the_longest_odd_text_is_screened(unit):
    """A pattern that backtracks would run into the tests' time limit."""
    found = screen(f"my aunt Zenobia {unit * 40} why?", personal=True)
    assert "Zenobia" not in found.clean(f"Zenobia {unit * 300}"[:300])
