"""What leaves the house."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from rig.http_server import Reply
from sowa.text.dates import written


def proposing(phrase):
    return json.dumps({"query": phrase})


def phrase_of(answer):
    return answer.all("query")[0]["text"]


def day(offset, zone="UTC"):
    return written(datetime.now(ZoneInfo(zone)).date() + timedelta(offset), "pl")


def test_a_follow_up_is_rewritten_and_old_evidence_is_not_sent_again(sowa, world):
    question = world.ferry()
    chat = sowa.ask(question).done["chat_id"]
    world.model.query = proposing("Oakport ferry ticket price")
    world.searxng.results.clear()
    world.page("Oakport ferry tickets", "A ticket for the Oakport ferry has a price of 7 euros.")

    assert phrase_of(sowa.ask("How much is it?", chat_id=chat)) == "Oakport ferry ticket price"
    assert [call["id_slot"] for call in world.model.calls("query")] == [1]
    *_, asked, replied, last = world.model.calls("answer")[-1]["messages"]
    assert (asked["content"], replied["content"]) == (question, world.model.answer[:-5] + ".")
    assert "7 euros" in last["content"]
    assert "240 passengers" not in last["content"]


@pytest.mark.parametrize(
    "reply",
    ["", "<think>hm", '{"query": "cut o', "[]", proposing("a jutro"), Reply("no", 400)],
    ids=["empty", "thinking", "cut off", "not an object", "no subject", "refused"],
)
def test_a_subject_is_inherited_only_by_a_follow_up_whatever_the_model_says(sowa, world, reply):
    world.model.query = reply
    chat = sowa.ask("Jaka jest dziś pogoda w Krakowie?", timezone="UTC").done["chat_id"]
    second = phrase_of(sowa.ask("a jutro?", chat_id=chat, timezone="UTC"))
    assert "pogoda Krakowie" in second
    assert second.endswith(day(1))
    assert day(0) not in second
    assert phrase_of(sowa.ask("przepis na pierogi", chat_id=chat)) == "przepis na pierogi"


def test_a_follow_up_keeps_the_earlier_name_unless_it_brings_its_own(sowa, world):
    chat = sowa.ask("Who designed the zoo in Oakport?").done["chat_id"]
    world.model.query = proposing("when did the zoo open")
    assert phrase_of(sowa.ask("When did it open?", chat_id=chat)) == "when did the zoo open Oakport"
    world.model.query = ""
    assert "Oakport" not in phrase_of(sowa.ask("And in Millbay?", chat_id=chat))


def test_a_model_that_repeats_the_earlier_phrase_does_not_lose_the_new_question(sowa, world):
    chat = sowa.ask("How do heat pumps work?").done["chat_id"]
    world.model.query = proposing("how do heat pumps work")
    phrase = phrase_of(sowa.ask("Hmm, well. Are they really noisy?", chat_id=chat))
    assert phrase == "Are they really noisy? heat pumps work"


def test_a_phrase_that_only_rewords_the_earlier_one_gets_the_new_question(sowa, world):
    chat = sowa.ask("What makes bread rise?").done["chat_id"]
    world.model.query = proposing("causes of rising bread")
    phrase = phrase_of(sowa.ask("Does salt slow it?", chat_id=chat))
    assert phrase == "Does salt slow it? makes bread rise"


def test_a_subject_from_the_prompts_own_examples_is_not_searched_for(sowa, world):
    chat = sowa.ask("What are neonicotinoids?").done["chat_id"]
    world.model.query = proposing("why are heat pumps banned")
    assert (
        phrase_of(sowa.ask("Why are they banned?", chat_id=chat))
        == "Why are they banned? neonicotinoids"
    )


def test_a_subject_keeps_its_one_character_words(sowa, world):
    chat = sowa.ask("What is Formula 1?").done["chat_id"]
    assert phrase_of(sowa.ask("Who owns it?", chat_id=chat)) == "Who owns it? Formula 1"


def test_what_a_chat_keeps_coming_back_to_stays_in_the_phrase(sowa, world):
    chat = sowa.ask("How do geysers work?").done["chat_id"]
    world.model.query = proposing("largest geysers eruptions")
    sowa.ask("Which are the largest ones?", chat_id=chat)
    world.model.query = proposing("how high eruptions go")
    assert (
        phrase_of(sowa.ask("How high do they go?", chat_id=chat)) == "how high eruptions go geysers"
    )


@pytest.mark.parametrize(
    "question",
    ["Which golfer won his second title?", "Is it going to rain in Paris?", "what is the weather"],
)
def test_a_new_subject_inherits_nothing(sowa, world, question):
    chat = sowa.ask("przepis na pierogi").done["chat_id"]
    assert phrase_of(sowa.ask(question, chat_id=chat)) == question


def test_the_users_own_background_reaches_the_query_call(sowa, world):
    world.model.query = proposing("what to see in Rome")
    assert phrase_of(sowa.ask("We are off to Rome.\nWhat should we see?")) == "what to see in Rome"
    assert "off to Rome" in world.model.calls("query")[0]["messages"][-1]["content"]


def test_fenced_json_is_read(sowa, world):
    world.model.query = f"```json\n{proposing('boiler leak causes')}\n```"
    assert phrase_of(sowa.ask("Why does my boiler leak?")) == "boiler leak causes"


def test_dates_come_from_code_in_the_askers_time_zone(sowa, world):
    zone = "Pacific/Kiritimati"
    world.model.query = proposing("wczorajsze wiadomości 2023 budżet 2019")
    answer = sowa.ask("Chcę wczorajsze wiadomości o budżecie z 2019", timezone=zone)
    assert phrase_of(answer) == f"wczorajsze wiadomości budżet 2019 {day(-1, zone)}"


@pytest.mark.parametrize("model_is_up", [True, False])
def test_private_data_stays_at_home_even_if_the_model_repeats_everything(sowa, world, model_is_up):
    def parrot(body):
        return proposing(body["messages"][-1]["content"].removeprefix("Message: "))

    world.model.query = parrot if model_is_up else Reply("down", 500)
    question = (
        "My neighbour Tomasz Wrona at 14 Maple Street (t.wrona@example.org, +48 601 234 567) "
        "burns rubbish, is burning rubbish legal?"
    )
    sowa.ask(question, search="always")
    (search,) = world.searxng.searches
    assert "rubbish" in search["q"]
    assert not any(word in search["q"] for word in ("Tomasz", "Wrona", "wrona", "Maple", "601"))


def test_pasted_text_stays_at_home_but_an_errors_name_goes_out(sowa, world):
    pasted = "Traceback:\n  File \"/srv/payroll.py\", line 3\nKeyError: 'salary_of_kowalski'"
    sowa.ask(f"Dlaczego to nie działa?\n{pasted}")
    (search,) = world.searxng.searches
    assert (search["q"], search["language"]) == ("Dlaczego to nie działa? KeyError", "en")
    assert "payroll" not in str(world.model.calls("query"))


def test_a_local_question_takes_the_home_town_or_offers_to(sowa, world):
    without = sowa.ask("jaka jutro pogoda?", timezone="UTC")
    assert phrase_of(without) == f"jaka jutro pogoda? {day(1)}"
    assert "place_unknown" in without.notices
    at_home = sowa.ask("jaka jutro pogoda?", timezone="UTC", home_town="Łódź")
    assert phrase_of(at_home) == f"jaka jutro pogoda? Łódź {day(1)}"
    assert "place_unknown" not in at_home.notices
    assert "Łódź" not in phrase_of(sowa.ask("pogoda gdansk", home_town="Łódź"))


@pytest.mark.parametrize(
    ("question", "fields", "locale"),
    [
        ("Kto jest prezydentem USA?", {}, "pl-PL"),
        ("Who is the mayor of Łódź?", {}, "en-GB"),
        ("Wie ist das Wetter in Wien?", {}, "de-AT"),
        ("Bitcoin", {}, "pl-PL"),
        ("Who is the mayor of Łódź?", {"locale": "fr_fr"}, "fr-FR"),
    ],
)
def test_the_locale_follows_the_question(sowa, world, question, fields, locale):
    answer = sowa.ask(question, headers={"Accept-Language": "en-GB,de-AT;q=0.8"}, **fields)
    assert answer.all("query")[0]["locale"] == locale
    assert [search["language"] for search in world.searxng.searches] == [locale]


def test_an_empty_time_range_is_retried_once_without_it_in_the_same_locale(sowa, world):
    answer = sowa.ask("dzisiejsze wiadomości z Lublina")
    assert [query["time_range"] for query in answer.all("query")] == ["day", None]
    sent = [(search.get("time_range"), search["language"]) for search in world.searxng.searches]
    assert sent == [("day", "pl-PL"), (None, "pl-PL")]


def test_a_repeated_search_is_cached_and_the_quota_outlasts_a_restart(start_sowa, world):
    sowa = start_sowa(daily_searches=1)
    question = world.ferry()
    assert sowa.ask(question).done["searched"]
    assert sowa.ask(question).done["searched"]
    sowa.stop()
    sowa.start()
    refused = sowa.ask(question)
    assert "search_quota_exceeded" in refused.notices
    assert refused.all("query") == []
    assert len(world.searxng.searches) == 1
