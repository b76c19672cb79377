"""Lookalike, outdated and misspelt: which source answers, and what the asker is told of it."""

from datetime import date, timedelta

import pytest


def ago(days):
    return str(date.today() - timedelta(days))


@pytest.mark.parametrize(
    ("question", "title", "text"),
    [
        (
            "ibuprofen dose for a child of 21 kg",
            "Paracetamol for children",
            "The dose for a child of 21 kg is 300 mg.",
        ),
        (
            "dawka ibuprofenu dla dziecka 22 kg",
            "Paracetamol dla dzieci",
            "Dawka dla dziecka 22 kg to 330 mg.",
        ),
        (
            "How much does the Norvik K2 kettle weigh?",
            "Norvik K5 kettle",
            "The Norvik kettle weighs 1.2 kg.",
        ),
    ],
)
def test_a_page_about_another_drug_or_model_is_no_evidence(sowa, world, question, title, text):
    world.page(title, text, snippet=text)
    answer = sowa.ask(question)
    assert (answer.passages, answer.all("quote")) == ([], [])
    assert any(word in answer.notices["no_results"] for word in ("Paracetamol", "K5"))


def test_another_years_figure_is_given_with_a_warning_and_not_as_supported(sowa, world):
    world.page("Oakport mooring fee 2019", "The Oakport mooring fee is 40 euros.")
    world.model.answer = "The Oakport mooring fee is 40 euros."
    answer = sowa.ask("Oakport mooring fee 2024")
    assert "2019" in answer.notices["other_subject"]
    assert (answer.all("quote"), answer.done["sentences"][0]["supported"]) == ([], None)


def test_the_newest_figure_wins_without_a_word_of_time(sowa, world):
    world.page(
        "Minimum wage in Poland", "The minimum wage in Poland is 4,242 PLN.", published=ago(900)
    )
    world.page("Pay rises", "Poland's minimum wage has risen to 4,950 PLN.", published=ago(70))
    passages = " ".join(sowa.ask("minimum wage poland").passages)
    assert ("4,950" in passages, "4,242" in passages) == (True, False)


def test_an_exact_old_page_beats_fresh_news_of_something_else_and_its_age_is_said(sowa, world):
    world.page(
        "Petrol prices", "The price of petrol at the pump rose to 1.60 euros.", published=ago(1)
    )
    world.page("Heat pumps", "The price of a heat pump is about 9,000 euros.", published=ago(400))
    answer = sowa.ask("What is the price of a heat pump?")
    assert "9,000" in answer.all("quote")[0]["text"]
    assert ago(400)[:4] in answer.notices["old_source"]


def test_two_sources_that_give_different_figures_are_said_to(sowa, world):
    for height in (47, 52):
        world.page(f"Guide {height}", f"The old Reedham signal tower is {height} metres tall.")
    assert "sources_differ" in sowa.ask("How tall is the Reedham signal tower?").notices


def test_sources_that_do_not_answer_are_said_not_to(sowa, world):
    world.page("Saltmarsh bridge", "The Saltmarsh bridge is painted green every spring.")
    answer = sowa.ask("Which astronaut was married on the Saltmarsh bridge?")
    assert ("not_answered" in answer.notices, answer.all("quote")) == (True, [])


@pytest.mark.parametrize(
    ("question", "title", "text"),
    [
        (
            "ibuprofn dosege for kid 18 kg",
            "Ibuprofen dosage",
            "At 18 kg, a child's dosage of ibuprofen is 150 mg.",
        ),
        (
            "flight gdansk london 4h late how much compensation",
            "Air passengers' rights",
            "A flight that is delayed by 3 hours earns compensation of 250 euros.",
        ),
    ],
)
def test_typos_and_keywords_do_not_lose_the_right_page(sowa, world, question, title, text):
    world.page(title, text)
    assert text in " ".join(sowa.ask(question).passages)


def test_a_title_does_not_keep_the_page_from_being_read(sowa, world):
    text = "Closed on Wednesdays for cleaning."
    world.page("Is the Quay museum open on Wednesday? Opening days", text, snippet="")
    assert text in " ".join(sowa.ask("is the quay museum open on wednesday").passages)


def test_a_cause_comes_with_the_remedy_after_it(sowa, world):
    world.page(
        "Brenwick manual", "Error E52 means that the drain is blocked. Rinse the trap under a tap."
    )
    assert "Rinse the trap" in " ".join(sowa.ask("What does Brenwick error E52 mean?").passages)


def test_an_engines_date_before_a_snippet_is_the_pages_and_no_answer(sowa, world):
    snippet = "Jan 28, 2010 ... The Quay band joined the hall of fame in 1988."
    world.page("Quay band", "", snippet=snippet)
    (source,) = sowa.ask("When did the Quay band join the hall of fame?").done["sources"]
    assert (source["published"], "2010" in str(source["passages"])) == ("2010-01-28", False)
