"""What Sowa makes of a message, and of the chat before it."""

import json

import pytest

from rig.client import Answer, turn_path, until, wait_until
from rig.fake_web import article
from rig.http_server import Reply
from rig.sample_files import LEASE
from sowa.encoders.sentences import REPOSITORY
from sowa.encoders.session import FILES

KETTLE = (
    "The Brindle kettle holds 1.7 litres.\nThe price is 89 euros.\nThe warranty lasts two years."
)


def phrases(answer):
    return [query["text"] for query in answer.all("query")]


def titles(answer):
    return {source["title"] for source in answer.done["sources"]}


def attach(sowa, **files):
    """Names have an underscore for each space."""
    replies = (
        sowa.post(f"/api/attachments?name={n}.txt", data=t.encode()) for n, t in files.items()
    )
    return [reply.json()["id"] for reply in replies]


@pytest.fixture
def kettle(world):
    return world.sites.add("/kettle", article("Brindle kettle", KETTLE))


@pytest.fixture
def with_lease(start_sowa):
    sowa = start_sowa()
    sowa.post("/api/library?name=Lease.pdf", data=LEASE)
    return sowa


def test_the_intent_comes_before_the_search_and_is_stored_with_the_turn(sowa, world):
    answer = sowa.ask(world.ferry())
    (intent,) = answer.all("intent")
    assert (intent["route"], intent["form"], intent["language"]) == ("web", "number", "en")
    assert answer.index(answer.first("intent")) < answer.index(answer.first("query"))
    assert sowa.turns(answer.done["chat_id"])[0]["intent"] == intent


@pytest.mark.parametrize("question", ["Who sang Yesterday?", "What is purple rain about?"])
def test_a_title_is_neither_a_date_nor_the_weather(sowa, question):
    assert phrases(sowa.ask(question, home_town="Łódź")) == [question]


@pytest.mark.parametrize("question", ["Gdzie jest najbliższa apteka?", "pharmacy near me"])
def test_what_is_nearest_takes_the_home_town(sowa, question):
    assert phrases(sowa.ask(question, home_town="Łódź")) == [f"{question} Łódź"]


def test_a_ukrainian_question_is_searched_in_ukrainian(sowa):
    assert sowa.ask("як оформити номер песель").all("query")[0]["locale"] == "uk"


def test_a_question_of_several_typed_lines_is_searched(sowa):
    lines = "we have an old gas boiler\nit keeps losing pressure\nno leak anywhere\nwhat can it be?"
    assert "pressure" in phrases(sowa.ask(lines))[0]


def test_a_bare_local_question_continues_a_trip_but_not_a_recipe(sowa):
    trip = sowa.ask("What is there to see in Kraków?").done["chat_id"]
    sowa.ask("thanks!", chat_id=trip)
    assert phrases(sowa.ask("cheap hotel", chat_id=trip, home_town="Łódź")) == [
        "cheap hotel Kraków"
    ]
    recipe = sowa.ask("banana bread recipe").done["chat_id"]
    assert phrases(sowa.ask("cheap hotel", chat_id=recipe, home_town="Łódź")) == [
        "cheap hotel Łódź"
    ]


def test_a_correction_searches_again(sowa):
    chat = sowa.ask("mercury temperature").done["chat_id"]
    (phrase,) = phrases(sowa.ask("no, I meant the metal", chat_id=chat))
    assert {"metal", "mercury"} <= set(phrase.split())


def test_work_on_the_answer_before_searches_nothing(sowa, world):
    chat = sowa.ask(world.ferry()).done["chat_id"]
    for message in ("make it shorter", "explain like im ten"):
        answer = sowa.ask(message, chat_id=chat)
        assert (phrases(answer), answer.all("intent")[0]["language"]) == ([], "en")


def test_a_link_is_kept_until_the_subject_changes(sowa, world, kettle):
    chat = sowa.ask(kettle).done["chat_id"]
    for question, fact in (
        ("What is the price?", "89 euros"),
        ("How many litres does the Brindle kettle hold?", "1.7 litres"),
        ("Summarise the article", "two years"),
    ):
        assert fact in str(sowa.ask(question, chat_id=chat).passages)
    assert world.searxng.searches == []
    question = world.ferry()
    answer = sowa.ask(question, chat_id=chat)
    assert (phrases(answer), "kettle" in str(answer.passages)) == ([question], False)
    assert "two years" in str(sowa.ask("Summarise the article", chat_id=chat).passages)


def test_a_link_is_not_read_again_with_off(sowa, world, kettle):
    chat = sowa.ask(kettle).done["chat_id"]
    world.sites.requests.clear()
    sowa.ask("What is the price?", chat_id=chat, search="never")
    assert world.sites.requests == []


def test_with_off_a_link_is_not_summarised_from_memory(sowa, world, kettle):
    answer = sowa.ask(f"Summarise {kettle}", search="never")
    assert "was not read" in answer.notices["page_unreadable"]
    assert (answer.done["answer"], world.sites.requests) == ("", [])


def test_web_searches_beside_a_link_and_offers_the_pages_title(sowa, world, kettle):
    stream = sowa.stream(f"Is it any good? {kettle}", search="always", approval=True)
    path, offer = turn_path(until(stream, "accepted")), until(stream, "approval")["text"]
    assert "Brindle kettle" in offer
    sowa.post(f"{path}/phrase", json={"phrase": offer})
    assert phrases(Answer(stream)) == [offer]
    assert len(phrases(sowa.ask(f"Summarise {kettle}", search="always"))) == 1


def test_an_attachment_and_a_link_are_read_together(sowa, world):
    files = attach(sowa, cv="Ten years as a welder. Holds a forklift licence.")
    job = world.sites.add(
        "/job", article("Shipyard job", "We need someone who can weld steel hulls.")
    )
    answer = sowa.ask(f"Do I fit {job}?", attachments=files)
    assert titles(answer) == {"cv.txt", "Shipyard job"}


def test_an_attachment_and_the_library_are_read_together(with_lease):
    files = attach(with_lease, offer="Flat to let. The deposit is 3900 euros.")
    answer = with_lease.ask("Is this deposit higher than in my lease?", attachments=files)
    assert {title.partition(",")[0] for title in titles(answer)} == {"offer.txt", "Lease.pdf"}


def test_a_document_that_answered_is_tried_first_for_the_next_question(with_lease, world):
    chat = with_lease.ask("What is the notice period of my lease?").done["chat_id"]
    assert "4200" in str(with_lease.ask("how much is the deposit", chat_id=chat).passages)
    assert world.searxng.searches == []


@pytest.mark.parametrize("with_them", [True, False], ids=["sent with them", "sent later"])
@pytest.mark.parametrize(
    ("message", "meant"),
    [
        ("Summarise the school letter", {"school_letter.txt"}),
        ("Summarise the letter about the museum trip", {"school_letter.txt"}),
        ("Summarise both", {"school_letter.txt", "gas_bill.txt"}),
        ("Summarise Hamlet", set()),
    ],
)
def test_a_summary_is_of_what_is_named(sowa, message, meant, with_them):
    files = attach(
        sowa,
        school_letter="The class goes on a museum trip on Friday.",
        gas_bill="The amount due for gas is 310 PLN.",
    )
    fields = {"attachments": files}
    if not with_them:
        fields = {"chat_id": sowa.ask("hello", **fields).done["chat_id"]}
    answer = sowa.ask(message, **fields)
    assert (titles(answer), phrases(answer)) == (meant, [] if meant else [message])


def test_a_file_in_the_library_is_summarised_and_its_name_stays_at_home(with_lease, world):
    for message in ("Summarise my lease", "Summarise Lease.pdf"):
        assert "three months" in str(with_lease.ask(message).passages)
    assert world.searxng.searches == []


def test_without_the_encoder_the_rules_and_the_model_decide(start_sowa, world, tmp_path):
    sowa = start_sowa(encoders_dir=tmp_path)
    sowa.wait_for("encoder", "failed")
    assert "SOWA_ENCODERS_DIR" in sowa.status()["encoder"]["message"]
    assert phrases(sowa.ask("good morning")) == phrases(sowa.ask("12 * 12")) == []
    assert world.model.calls("decision") == []
    for chance, searched in ((0.95, True), (0.05, False)):
        world.model.chance_of_yes = chance
        assert sowa.ask("sourdough smells of acetone").done["searched"] is searched
    assert [call["id_slot"] for call in world.model.calls("decision")] == [0, 0]


def test_the_encoder_is_downloaded_once_while_questions_are_answered(
    start_sowa, world, encoder_folder, tmp_path
):
    released = []
    for name in FILES:
        body = (encoder_folder / name).read_bytes()
        page = lambda body=body: wait_until(lambda: released) and Reply(body)  # noqa: E731
        world.sites.add(f"/{REPOSITORY}/resolve/main/{name}", page)
    sowa = start_sowa(encoders_dir=tmp_path, environment={"HF_ENDPOINT": world.sites.url})
    sowa.wait_for("encoder", "downloading")
    assert sowa.ask(world.ferry()).done["searched"]
    released.append(True)
    sowa.wait_for("encoder")
    assert start_sowa(encoders_dir=tmp_path).status()["encoder"]["state"] == "ready"


def test_a_turn_that_was_stored_without_an_intent_can_be_followed_up(sowa):
    query = {"text": "things to see in Kraków", "locale": "en", "time_range": None}
    turn = {"id": 1, "asked_at": "2026-01-01", "state": "done", "answer": "Wawel.", "query": query}
    when = {"created_at": "2026-01-01T00:00:00Z", "updated_at": "2026-01-01T00:00:00Z"}
    chat = {
        "id": "abcdef012345",
        "title": "Trip",
        **when,
        "turns": [turn | {"question": query["text"]}],
    }
    archive = {"format": "sowa-chats", "version": 1, "chats": [chat]}
    assert sowa.post("/api/archive", data=json.dumps(archive)).json()["added"] == 1
    assert phrases(sowa.ask("cheap hotel", chat_id=chat["id"])) == ["cheap hotel Kraków"]


def test_a_broken_link_does_not_break_the_rest_of_its_chat(sowa, world):
    chat = sowa.ask("What is on http://[127.0.0.1/page", search="always").done["chat_id"]
    assert sowa.ask(world.ferry(), chat_id=chat).done["searched"]


def test_a_phrase_that_the_model_translated_is_not_used(sowa, world):
    world.model.query = json.dumps({"query": "how much ibuprofen can i give a child of 18 kg"})
    answer = sowa.ask("moja córka waży 18 kg, ile ibuprofenu mogę jej dać?")
    assert phrases(answer) == ["córka waży 18 kg ibuprofenu dać"]


@pytest.mark.parametrize("search", ["auto", "never"])
def test_a_summary_of_pasted_text_is_not_one_of_an_earlier_attachment(sowa, search):
    chat = sowa.ask("hello", attachments=attach(sowa, bill="Gas costs 310 PLN.")).done["chat_id"]
    text = "The committee met on Tuesday, and agreed to repaint the lighthouse before summer. " * 3
    assert titles(sowa.ask(f"Summarise this:\n{text}", chat_id=chat, search=search)) == set()
