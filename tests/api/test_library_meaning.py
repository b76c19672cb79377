"""The library is found by meaning, in another language too, and keeps out of other questions."""

import json
import sqlite3
from contextlib import closing

import pytest

from rig.client import wait_until
from rig.processes import Sowa
from sowa.domain.document import Block
from sowa.library.folders import describe
from sowa.library.index import MIGRATIONS, Index

LEASE = """\
# Tenancy agreement
The Landlord lets a flat in Gdynia.

## Payments
The rent is 2,900 PLN a month, due on the fifth day.
A deposit of 5,100 PLN is to be returned within a month.

## Ending it
Either party may terminate it with two months' written notice.

## Animals
The Tenant shall keep no animals without consent.
"""
HOUSE_RULES = "Hausordnung\nDer Müll wird jeden Dienstag abgeholt.\n"


@pytest.fixture(scope="module")
def shelf(shared_world, tmp_path_factory, reranker_folder, encoder_folder):
    folder = tmp_path_factory.mktemp("shelf")
    (folder / "scan0012.md").write_text(LEASE)
    (folder / "haus.txt").write_text(HOUSE_RULES)
    with Sowa(tmp_path_factory.mktemp("app"), library_dir=folder, **shared_world.settings) as app:
        wait_until(lambda: app.get("/api/library").json()["read"] == 2)
        app.wait_for_library(90)
        yield app


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("How much is the deposit?", "5,100"),
        ("ile wynosi nasza kaucja", "5,100"),
        ("can i have a cat", "no animals"),
        ("jaki mam okres wypowiedzenia", "two months"),
        ("On which day is our rubbish collected?", "Dienstag"),
    ],
)
def test_a_document_answers_in_other_words_than_the_questions(shelf, world, question, fact):
    assert fact in " ".join(shelf.ask(question).passages)


@pytest.mark.parametrize("question", ["When is my tax return due?", "Ilu mieszkańców ma Gdynia?"])
def test_a_question_that_only_shares_words_with_it_goes_to_the_web_alone(shelf, world, question):
    assert shelf.ask(question).passages == []
    assert len(world.searxng.searches) == 1


def test_asking_the_documents_shows_the_nearest_passage_and_sends_nothing(shelf, world):
    answer = shelf.ask("Are hamsters legal in Poland?", documents=True, search="always")
    assert answer.passages
    assert world.searxng.searches == []


def test_the_index_of_0_2_1_is_made_again_with_its_uploads(start_sowa, tmp_path):
    data = tmp_path / "old"
    (data / "uploads").mkdir(parents=True)
    (data / "uploads/lease.md").write_text(LEASE)
    with closing(sqlite3.connect(data / "library.db")) as old, old:
        old.executescript(f"{MIGRATIONS[0].read_text()}; PRAGMA user_version = 1")
        file = describe(data / "uploads/lease.md", data / "uploads", uploaded=True).entry
        old.execute(
            "INSERT INTO files VALUES (?, ?, 1, ?, NULL)", [file.id, file.name, file.signature]
        )
        blocks = json.dumps([["prose", "The old deposit."]])
        old.execute("INSERT INTO chunks VALUES (1, ?, NULL, '', ?)", [file.id, blocks])
        old.execute("INSERT INTO chunk_stems (rowid, stems) VALUES (1, 'old deposit')")
    ((_, part),) = Index(data, ["en"]).search("deposit", "en", None).parts
    assert part.blocks == (Block("prose", "The old deposit."),)  # it serves meanwhile

    sowa = start_sowa(data_dir=data)
    wait_until(lambda: "5,100" in sowa.get(f"/library/{file.id}").text)
    sowa.wait_for_library(90)
    assert "no animals" in " ".join(sowa.ask("can i have a cat").passages)
