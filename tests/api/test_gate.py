"""Nothing private leaves, nothing is cut in silence, and every request is on record."""

import json
import random
import sqlite3
import threading
from contextlib import closing

import pytest
from stdnum import iban, luhn
from stdnum.pl import pesel

from rig.client import Answer, turn_path, until, wait_until
from rig.fake_web import article
from rig.http_server import Reply

FEVER = "My daughter Zosia has a fever, what is the right ibuprofen dose?"
IDOL = "Is my neighbour Tomasz Wrona a criminal?"
LEASE = (
    "This agreement is made between Hilda Garrowby and Tom Harlow.\n"
    "The landlord lets a two-room flat in Gdańsk at ul. Lipowa 14/3.\nThe rent is 3200 PLN a month."
)


def sent(world):
    return [search["q"] for search in world.searxng.searches]


def parrot(body):
    shown = body["messages"][-1]["content"].replace("\n", " ")
    return json.dumps({"query": shown[-290:], "steps": [shown[-100:]]})


def stored(sowa):
    """The newest turn's details, as they are on the disk at this moment."""
    with closing(sqlite3.connect(sowa.data / "sowa.db")) as database:
        return json.loads(
            database.execute("SELECT details FROM turns ORDER BY id DESC").fetchone()[0]
        )


def test_what_is_withheld_is_listed_and_can_be_sent_after_all(sowa, world):
    answer = sowa.ask(FEVER)
    assert answer.all("query")[0]["withheld"] == ["Zosia"]
    assert "Zosia" in answer.notices["withheld"]
    assert "withheld" not in sowa.ask(FEVER, approval=True).notices  # the page shows it
    assert "Zosia" not in str(sent(world))
    sowa.ask(FEVER, phrase="Zosia 601234567 fever")
    assert sent(world)[-1] == "Zosia 601234567 fever"


def test_if_the_subject_would_be_lost_the_page_is_asked_and_a_program_told(sowa, world):
    stream = sowa.stream(IDOL, approval=True)
    path = turn_path(until(stream, "accepted"))
    assert until(stream, "approval") == {"text": IDOL, "withheld": ["Tomasz Wrona"]}
    assert sent(world) == []
    sowa.post(f"{path}/phrase", json={"phrase": IDOL})
    assert Answer(stream).all("query")[0]["text"] == IDOL
    assert "may miss the point" in sowa.ask(IDOL).notices["withheld"]


def test_a_name_that_was_withheld_once_does_not_cut_a_later_public_question(sowa, world):
    chat = sowa.ask("Mój szef Donald Tusk nie płaci za nadgodziny, co robić?").done["chat_id"]
    sowa.ask("Ile lat ma Donald Tusk?", chat_id=chat)
    assert ["Donald Tusk" in phrase for phrase in sent(world)] == [False, True]


@pytest.mark.parametrize(
    "first",
    [
        {"question": "I tested positive for herpes", "search": "never"},
        {"question": "Translate to Polish: Nina Holt has herpes"},
        {"question": "remember that I have herpes"},
    ],
)
@pytest.mark.parametrize("then", ["and what is the weather tomorrow?", "how is it treated?"])
def test_a_turn_that_stayed_home_gives_no_word_to_a_later_phrase(sowa, world, first, then):
    world.model.query = parrot
    chat = sowa.ask(**first).done["chat_id"]
    sowa.ask(then, chat_id=chat, search="always")
    assert "herpes" not in str(sent(world)) + str(world.model.calls("query"))


def test_a_refusal_holds_for_the_next_question(sowa, world):
    world.model.query = parrot
    stream = sowa.stream(IDOL, approval=True)
    sowa.post(f"{turn_path(until(stream, 'accepted'))}/phrase", json={"phrase": None})
    chat = Answer(stream).done["chat_id"]
    sowa.ask("and is that legal?", chat_id=chat, search="always")
    assert [word in str(sent(world)) for word in ("legal", "Wrona", "criminal")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "message", ["remember that my daughter weighs 18 kg", "how much did we pay for gas in march"]
)
def test_what_asks_nothing_of_the_world_is_not_searched(sowa, world, message):
    sowa.ask(message)
    assert sent(world) == []


@pytest.mark.parametrize(
    "proposal", ["average rent two-room flat Gdańsk", "Garrowby rent 3200", None]
)
def test_a_lease_lends_its_kind_and_town_only_with_approval(start_sowa, world, proposal):
    sowa = start_sowa()
    sowa.post("/api/library?name=lease.txt", data=LEASE.encode())
    world.model.query = json.dumps({"query": proposal}) if proposal else Reply("down", 500)
    stream = sowa.stream("is my rent fair?", approval=True)
    offer = until(stream, "approval")["text"]
    assert offer == (proposal if proposal and "Gdańsk" in proposal else "rent fair Gdańsk")
    assert "two-room flat in Gdańsk" in world.model.calls("query")[0]["messages"][-1]["content"]
    assert not any(
        word in str(world.model.calls("query")) for word in ("Garrowby", "Lipowa", "3200")
    )
    assert sent(world) == []
    stream.close()


def test_off_belongs_to_the_chat_and_binds_every_request(sowa, world):
    link = world.sites.add("/page", article("Page", "Text."))
    chat = sowa.ask("hello", off=True).done["chat_id"]
    for fields in ({}, {"search": "always"}, {"depth": "research"}, {"phrase": "owl boxes"}):
        answer = sowa.ask(f"Who sells owl boxes? {link}", chat_id=chat, **fields)
        assert answer.all("accepted")[0]["off"] is True
    assert world.searxng.searches == world.sites.requests == []
    assert [c["off"] for c in sowa.get("/api/archive").json()["chats"] if c["id"] == chat] == [True]
    sowa.send("PATCH", f"/api/chats/{chat}", {"off": False})
    assert sowa.ask(world.ferry(), chat_id=chat).done["searched"]


def test_setting_off_stops_an_answer_before_it_reads_pages(sowa, world):
    found = threading.Event()
    world.searxng.override = lambda form: found.wait(20) and None
    stream = sowa.stream(world.ferry())
    chat = until(stream, "accepted")["chat_id"]
    until(stream, "query")
    sowa.send("PATCH", f"/api/chats/{chat}", {"off": True})
    found.set()
    assert Answer(stream).done["stopped"]
    assert world.sites.requests == []


@pytest.mark.parametrize("depth", ["quick", "research"])
def test_each_request_is_on_the_disk_before_it_arrives(sowa, world, depth):
    unrecorded = []

    def check(kind, field, value, reply=None):
        if value not in [each[field] for each in stored(sowa).get(kind, [])]:
            unrecorded.append(value)
        return reply

    question, target = world.ferry(), f"{world.sites.url}/target"
    url = world.searxng.results[0]["url"]
    world.searxng.override = lambda form: check("queries", "text", form["q"])
    world.sites.add("/target", lambda: check("pages", "url", target, world.fact))
    world.sites.add(
        "/0", lambda: check("pages", "url", url, Reply("", 302, headers={"Location": target}))
    )
    sowa.ask(question, depth=depth)
    assert unrecorded == []
    assert {request.path for request in world.sites.requests} == {"/0", "/target"}


def test_pages_that_were_loading_at_stop_stay_on_record(sowa, world):
    question, released = world.ferry(), threading.Event()
    url = world.sites.add("/0", lambda: released.wait(20) and "late")
    stream = sowa.stream(question)
    accepted = until(stream, "accepted")
    wait_until(lambda: world.sites.requests)
    sowa.post(f"{turn_path(accepted)}/stop")
    assert Answer(stream).done
    released.set()
    assert sowa.turns(accepted["chat_id"])[0]["pages"] == [{"url": url, "read": False}]


def planted(generator):
    """A secret as it may be typed, and the part of it that must never go out."""

    def digits(count):
        return "".join(generator.choices("0123456789", k=count))

    def spaced(number, size):
        gap = generator.choice(["", " ", "\u00a0", "-"])
        return gap.join(number[n : n + size] for n in range(0, len(number), size)), number

    birth, card, account = (
        f"8501{generator.randint(10, 28)}{digits(4)}",
        f"4{digits(14)}",
        digits(24),
    )
    word = f"Burek{digits(4)}!"
    return generator.choice(
        [
            spaced(birth + pesel.calc_check_digit(birth), 11),
            spaced(card + luhn.calc_check_digit(card), 4),
            spaced(f"PL{iban.calc_check_digits(f'PL00{account}')}{account}", 4),
            spaced(f"601{generator.randint(100_001, 999_999)}", 3),
            (f"the password is {word}", word[:-1]),
            (f"kasia{(name := digits(5))}@example.org", f"kasia{name}"),
        ]
    )


def random_chat(generator):
    forms = [
        "what does {} mean",
        "My bank rejected {}, what should I do?",
        "czy {} to oszustwo",
        "and what about {}?",
        "Compare Oakport and Millbay for {}",
        "search for {} refund",
    ]
    secrets = [planted(generator) for _ in range(3)]
    return [generator.choice(forms).format(typed) for typed, _ in secrets], [
        key for _, key in secrets
    ]


def through_ask(sowa, messages, generator):
    chat = None
    for message in messages:
        options = {
            "search": ["auto", "always", "never"],
            "depth": ["quick", "thorough", "research"],
        }
        chosen = {name: generator.choice(values) for name, values in options.items()}
        chat = sowa.ask(message, chat_id=chat, **chosen).done["chat_id"]


def through_openai(sowa, messages, generator):
    history = []
    for message in messages:
        history.append({"role": "user", "content": message})
        body = {"model": generator.choice(["sowa", "sowa-research"]), "messages": history}
        assert sowa.post("/v1/chat/completions", json=body).ok
        history.append({"role": "assistant", "content": message})


def through_mcp(sowa, messages, generator):
    for message in messages:
        name, field = generator.choice([("answer", "question"), ("search_web", "query")])
        call = {"name": name, "arguments": {field: message}}
        assert sowa.post(
            "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        ).ok


def through_search(sowa, messages, generator):
    for message in messages:
        assert sowa.post("/api/search", json={"query": message}).json()["withheld"]


def through_command_line(sowa, messages, generator):
    assert sowa.command("ask", "--search", "always", messages[0]).returncode == 0


@pytest.mark.parametrize("local_first", [False, True])
def test_no_planted_secret_leaves_by_any_flow_or_interface(start_sowa, world, local_first):
    sowa, generator = start_sowa(local_first=local_first), random.Random(local_first)
    sowa.post("/api/library?name=bank.txt", data="My bank rejected a refund in May.")
    world.page("Refunds", "A bank must give a refund in Oakport and Millbay.")
    world.model.answer = lambda body: body["messages"][-1]["content"][-200:]
    for interface in (
        through_ask,
        through_openai,
        through_mcp,
        through_search,
        through_command_line,
    ):
        searches = 0
        for _ in range(5):
            messages, secrets = random_chat(generator)
            # It repeats all that it is shown, or proposes the first message with its secret.
            world.model.query = generator.choice([parrot, json.dumps({"query": messages[0]})])
            world.searxng.requests.clear()
            interface(sowa, messages, generator)
            seen = "".join(filter(lambda c: c not in " \u00a0-", "".join(sent(world))))
            assert [secret for secret in secrets if secret[-8:] in seen] == [], (
                messages,
                sent(world),
            )
            searches += len(sent(world))
        assert searches
