"""The household's own documents, and the web as an addendum."""

import threading

import pytest

from rig.client import Answer, until, wait_until
from rig.fake_web import article
from rig.http_server import Reply
from rig.sample_files import LEASE
from rig.sample_pdf import SCAN, pdf_of, pdf_with, placed

NOTICE = "What is the notice period of my lease?"
USUAL = "Is the notice period of a lease usual?"


@pytest.fixture
def sowa(start_sowa, tmp_path):
    (tmp_path / "shelf/flat").mkdir(parents=True)
    (tmp_path / "shelf/flat/lease.pdf").write_bytes(LEASE)
    app = start_sowa(library_dir=tmp_path / "shelf")
    wait_until(lambda: app.get("/api/library").json()["read"])
    return app


def listed(sowa):
    return {file["name"]: file["problem"] for file in sowa.get("/api/library").json()["files"]}


def text_of(answer, part):
    return "".join(token["text"] for token in answer.all("token") if token["part"] == part)


def test_a_document_answers_by_name_and_page_and_only_when_it_is_about_it(sowa, world):
    world.model.answer = "The notice period is three months."
    answer = sowa.ask(NOTICE)
    (source,) = answer.done["sources"]
    assert source["title"] == "flat/lease.pdf, p. 2"
    assert answer.done["answer"] == "The notice period is three months [1]."
    assert text_of(answer, "local") == world.model.answer
    assert "three months" in sowa.get(source["url"]).text
    assert world.searxng.searches == []
    for question in ("hello", "Which dog breed is the largest?", "Write a poem about a flat tyre"):
        assert "lease" not in str(sowa.ask(question).done["sources"])


def test_changes_in_the_folder_are_noticed(sowa, tmp_path):
    (tmp_path / "shelf/flat/lease.pdf").unlink()
    (tmp_path / "shelf/scan.pdf").write_bytes(pdf_with([""]))
    (tmp_path / "shelf/~$notes.docx").write_text("Word's lock")
    (tmp_path / "shelf/notes.txt").write_text("The lease has a notice period of one week.")
    wait_until(lambda: set(listed(sowa)) == {"scan.pdf", "notes.txt"})
    assert "is a scan" in listed(sowa)["scan.pdf"]
    (tmp_path / "shelf/notes.txt").write_text("The lease has a notice period of two weeks.")
    wait_until(lambda: "two weeks" in str(sowa.ask(NOTICE).passages))


def test_a_linked_folder_is_read_once_and_a_broken_link_is_listed(sowa, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/notes.txt").write_text("A note.")
    for name, target in {"more": "elsewhere", "flat/up": "shelf", "gone": "nowhere"}.items():
        (tmp_path / "shelf" / name).symlink_to(tmp_path / target)
    wait_until(lambda: set(listed(sowa)) == {"flat/lease.pdf", "more/notes.txt", "gone"})
    assert "cannot reach" in listed(sowa)["gone"]


def test_an_upload_of_a_taken_name_can_be_refused_or_replace_the_old_without_a_trace(sowa):
    def upload(text, if_taken):
        return sowa.post(f"/api/library?name=wifi.txt&if_taken={if_taken}", data=text)

    for _ in range(2):  # the same file again is no conflict
        assert upload("The wifi password is zanzibar.", "refuse").ok
    assert upload("The wifi password is tobago.", "refuse").status_code == 409
    assert upload("The wifi password is tobago.", "replace").json()["name"] == "wifi.txt"
    assert sowa.ask("What is our wifi password?").passages == ["The wifi password is tobago."]
    assert not any(b"zanzibar" in p.read_bytes() for p in sowa.data.rglob("*") if p.is_file())


def test_a_partly_scanned_file_says_which_pages_were_not_read(sowa):
    file = pdf_of([placed((20, 0, "Typed.")), SCAN])
    for path in ("/api/library", "/api/attachments"):
        assert sowa.post(f"{path}?name=a.pdf", data=file).json()["note"].endswith(": 2.")


def test_every_attached_receipt_is_heard_with_the_message_and_after_it(sowa):
    sums = [f"{n}1.50" for n in range(1, 6)]
    receipts = (f"Receipt from shop {n}\nTotal: {each} PLN" for n, each in enumerate(sums))
    ids = [
        sowa.post(f"/api/attachments?name=receipt{n}.txt", data=text).json()["id"]
        for n, text in enumerate(receipts)
    ]
    first = sowa.ask("What is the total?", attachments=ids)
    again = sowa.ask("What is the total of these receipts?", chat_id=first.done["chat_id"])
    for answer in (first, again):
        assert [each for each in sums if each in " ".join(answer.passages)] == sums


def test_an_upload_outlasts_a_restart_and_is_deleted_index_and_all(sowa):
    def upload(name, text):
        return sowa.post("/api/library", params={"name": name}, data=text)

    file = upload("../bike.md", "The bicycle's frame number is zanzibar.").json()
    assert upload("bike.md", "Another.").json()["name"] == "bike (2).md"
    assert "not a kind of file" in upload("a.exe", "x").json()["error"]["message"]
    sowa.stop()
    sowa.start()
    assert "zanzibar" in sowa.ask("What is my bicycle's frame number?", temporary=True).passages[0]
    assert sowa.send("DELETE", f"/api/library/{file['id']}").ok
    assert set(listed(sowa)) == {"flat/lease.pdf", "bike (2).md"}
    assert not any(b"zanzibar" in p.read_bytes() for p in sowa.data.rglob("*") if p.is_file())
    folders = next(f for f in sowa.get("/api/library").json()["files"] if not f["uploaded"])
    assert sowa.send("DELETE", f"/api/library/{folders['id']}").status_code == 404


@pytest.mark.parametrize("temporary", [False, True])
def test_an_attachment_serves_its_chat_alone_and_goes_with_it(sowa, temporary):
    question = "What colour is the shed in this file?"
    file = sowa.post("/api/attachments?name=a.txt", data="The shed's colour is zanzibar.").json()
    chat = sowa.ask(question, attachments=[file["id"]], temporary=temporary).done["chat_id"]
    assert "zanzibar" in sowa.ask(question, chat_id=chat).passages[0]
    assert ("zanzibar" in str(sowa.get("/api/archive").json())) is not temporary
    assert sowa.ask(question).passages == []
    assert (
        sowa.post("/api/ask", json={"question": "a", "attachments": [file["id"]]}).status_code
        == 404
    )
    if not temporary:
        sowa.send("DELETE", f"/api/chats/{chat}")
    assert not any(b"zanzibar" in p.read_bytes() for p in sowa.data.rglob("*") if p.is_file())


def test_the_first_answer_does_not_wait_for_the_search_and_the_addendum_does_not_repeat_it(
    sowa, world
):
    world.page("Leases", "The usual notice period of a lease is one month.")
    found = threading.Event()
    world.searxng.override = lambda form: found.wait(20) and None
    said = "The notice period is three months."
    replies = iter([said, f"{said} The usual notice period is one month."])
    world.model.answer = lambda body: next(replies)
    stream = sowa.stream(USUAL)
    assert until(stream, "token")["part"] == "local"
    found.set()
    answer = Answer(stream)
    assert answer.done["answer"] == (
        "The notice period is three months [1].\n\n---\n\n### From the web\n\n"
        "The usual notice period is one month [2]."
    )
    assert "one month" in text_of(answer, "web")


@pytest.mark.parametrize("failing", ["search", "addendum"])
def test_the_first_answer_stays_if_the_rest_fails(sowa, world, failing):
    world.page("Leases", "The usual notice period of a lease is one month.")
    replies = iter(["The notice period is three months.", Reply("down", 500)])
    world.model.answer = lambda body: next(replies)
    world.searxng.override = lambda form: failing == "search" and Reply("down", 502)
    answer = sowa.ask(USUAL)
    assert answer.done["answer"].startswith("The notice period is three months [1].")
    assert list(answer.notices) == [
        {"search": "search_unavailable"}.get(failing, "model_unavailable")
    ]


def test_a_setting_puts_the_models_own_knowledge_first(start_sowa, world):
    question = world.ferry()
    replies = iter(["Probably at noon.", world.model.answer])
    world.model.answer = lambda body: next(replies)
    answer = start_sowa(local_first="true").ask(question)
    assert text_of(answer, "local") == "Probably at noon."
    assert [s["supported"] for s in answer.done["sentences"]] == [None, True]


@pytest.mark.parametrize("how", ["link", "file"])
def test_a_text_longer_than_the_context_is_summarised_from_end_to_end(sowa, world, how):
    lines = [
        f"The committee met for time number {n} and talked about the weather." for n in range(900)
    ]
    facts = {5: "A lighthouse was painted.", 450: "Otters moved in.", 895: "The bridge reopened."}
    text = "\n".join(facts.get(n, line) for n, line in enumerate(lines))
    if how == "link":
        answer = sowa.ask(f"Summarise {world.sites.add('/long', article('Minutes', text))}")
    else:
        file = sowa.post("/api/attachments?name=minutes.txt", data=text).json()
        answer = sowa.ask("Summarise this", attachments=[file["id"]])
    prompts = [call["messages"][-1]["content"] for call in world.model.calls("answer")]
    assert all(fact in "".join(prompts) for fact in facts.values())
    assert max(map(len, prompts)) < 4096 * 2
    assert [s["step"] for s in answer.all("status") if s["steps"] == 6] == [1, 2, 3, 4, 5, 6]
    assert "### Part 6 of 6" in answer.done["answer"]
