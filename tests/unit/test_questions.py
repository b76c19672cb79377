"""What a message's text shows by itself."""

from datetime import date

import pytest

from sowa.domain.ask import Ask, Caller
from sowa.text.dates import day_meant, year_meant
from sowa.text.search_syntax import as_plain_words
from sowa.understand.message import read_message
from sowa.understand.own_words import own_words, typed_links

PASTED = "Dear Sir, the lease on the flat ends in May and the deposit of 4000 is due back. " * 3


def question(text):
    return read_message(Ask(question=text), "chat", [], ["pl-PL"], Caller())


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("ile kosztuje bilet do Lodzi", "pl"),
        ("przepis na pierogi", "pl"),
        ("how to do a handstand", "en"),
        ("Who is Iga Świątek?", "en"),
        ("Kto napisał The Lord of the Rings?", "pl"),
        ("Wann fährt der Zug nach Wien?", "de"),
        ("Яка сьогодні погода?", "uk"),
        ("東京の天気はどうですか", "ja"),
        ("explain like im ten", "en"),
        ("Oakport to Millbay ferry", "en"),
        ("купити квиток на потяг", "uk"),
        ("купить билет на поезд", "ru"),
        ("Bitcoin", None),
        ("2025?", None),
    ],
)
def test_the_language_of_a_question(text, language):
    assert question(text).reply_language == language


@pytest.mark.parametrize(
    "message",
    [
        f"Is this legal?\n{PASTED}",
        f"{PASTED}\n\nIs this legal?",
        f'Is this legal? "{PASTED}"',
        f"{PASTED * 2}Is this legal?",
        f"```\n{PASTED}\n```\nIs this legal?",
    ],
)
def test_pasted_text_is_not_the_users_own_words(message):
    assert own_words(message) == "Is this legal?"


@pytest.mark.parametrize(
    ("message", "pasted", "own"),
    [
        ("{} is that bad?", "The biopsy of Wrona shows lymphoma.", "is that bad?"),
        ("{}\nWhat now?", "Can you come at five?\nWrona is ill", "What now?"),
        ("What is a hat?\n{}", "a\nhat\nb", "What is a hat?"),
        ("Dear Ola, Wrona is ill.\nWhat now?", "", "What now?"),
        ("We are off to Rome.\nWhat now?", "", "We are off to Rome. What now?"),
        ("price of {}", "Owl 3.1 oak nest box, large", "price of Owl 3.1 oak nest box, large"),
        ("fix {}", "An error stopped the setup early.", "fix An error stopped the setup early."),
        ("{}", "Greg failed his test on Monday.\nWhen is Greg's next shift?", ""),
        ("is it serious {}", "the biopsy of Wrona shows a lymphoma", "is it serious"),
        ("{}", "Who is the mayor of Łódź?", "Who is the mayor of Łódź?"),
    ],
)
def test_a_short_passage_is_told_from_something_to_look_up(message, pasted, own):
    assert own_words(message.format(pasted), [pasted]) == own


def test_only_links_that_the_user_typed_are_read():
    assert typed_links("What is (https://a.example/x_(y)), or www.b.example?") == [
        "https://a.example/x_(y)",
        "https://www.b.example",
    ]
    assert typed_links(f"Is this a scam?\n{PASTED} Pay at https://c.example/pay now.") == []


@pytest.mark.parametrize(
    ("text", "day", "year"),
    [
        ("wczorajsze wiadomości", date(2026, 12, 31), None),
        ("pojutrze", date(2027, 1, 3), None),
        ("w zeszłym roku", None, 2026),
        ("w 2019", None, None),
    ],
)
def test_relative_dates(text, day, year):
    today = date(2027, 1, 1)
    assert (day_meant(text, today), year_meant(text, today)) == (day, year)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("laptop <500", "laptop < 500"),
        ("vim :wq", "vim : wq"),
        ("!!g cats", "! ! g cats"),
        ("sum 1 2", "Sum 1 2"),
        ("at 10:30!", "at 10:30!"),
    ],
)
def test_searxngs_commands_become_words(typed, sent):
    assert as_plain_words(typed) == sent
