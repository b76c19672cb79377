"""Where a message is routed, and who decides that."""

import numpy as np
import pytest

from sowa.domain.ask import Ask, Caller
from sowa.messages import Problem
from sowa.understand.classifier import WEIGHTS, trained
from sowa.understand.intent import understand
from sowa.understand.message import read_message
from sowa.understand.routing import decide
from training import labelled

PASTED = "Dear Sir, the lease on the flat ends in May and the deposit of 4000 is due back. " * 3


class Voter:
    """A model that always gives the same vote, or is down."""

    def __init__(self, chance=None):
        self.chance, self.asked = chance, 0

    def chance_of_yes(self, slot, messages):
        self.asked += 1
        if self.chance is None:
            raise Problem("model_unavailable")
        return self.chance


def question(text, **fields):
    return read_message(Ask(question=text, **fields), "chat", [], ["pl-PL"], Caller())


@pytest.fixture
def intent(encoder):
    return lambda text, **fields: understand(question(text, **fields), encoder, Voter(), {}, {})


def test_the_weights_were_trained_on_todays_examples():
    with np.load(WEIGHTS) as weights:
        assert weights["examples"] == labelled.fingerprint(), "run scripts/train"


def test_a_mistyped_label_is_refused_with_its_line(tmp_path):
    (tmp_path / "en-a.txt").write_text("[web fact]\nwho\n[web fcat]\nwhat\n")
    with pytest.raises(ValueError, match=r"en-a\.txt, line 3"):
        list(labelled.read(tmp_path / "en-a.txt"))


@pytest.mark.parametrize(
    "text",
    [
        "Kto jest prezydentem USA?",
        "kurs euro",
        "czy koty mogą jeść surowe ryby",
        "¿los gatos pueden comer pescado crudo?",
        "czy bedzie jutro padac",
        "Hi! What's the weather like?",
        "search for owl boxes",
        "How do I install Docker?",
        "Which team won in 2019 and 2021?",
        "Are you allowed to drive with a broken arm?",
        "income inequality in Poland",
        "Ile wynosi 800 plus na 2 dzieci?",
        "Design flaws of the Boeing 737 MAX",
        "mercury temperature",
        "9/11",
    ],
)
def test_a_question_about_the_world_is_searched(intent, text):
    assert intent(text).search != "no"


@pytest.mark.parametrize(
    "text",
    [
        "Dzień dobry, jak się dziś masz?",
        "thanks!",
        "What is 2024 * 17?",
        "Write a poem about today's rain",
        "Przetłumacz na angielski: jutro pada",
        "def f(x):\n    return x[1]\nWhat does this do?",
        f"Summarise this: {PASTED}",
    ],
)
def test_other_messages_are_not(intent, text):
    assert intent(text).search == "no"


def test_work_on_pasted_text_is_not_searched_whatever_it_asks(intent):
    found = intent(f"{PASTED}\nWhen does the lease end?", pasted=[PASTED])
    assert (found.search, found.decided_by) == ("no", "rule")


@pytest.mark.parametrize(
    ("classifier", "model", "expected"),
    [
        (0.9, 0.01, ("if_needed", "classifier", 0)),
        (0.05, 0.99, ("no", "classifier", 0)),
        (0.2, 0.95, ("if_needed", "model", 1)),
        (0.5, 0.05, ("no", "model", 1)),
        (0.4, 0.2, ("if_needed", "classifier", 1)),
        (0.4, None, ("if_needed", "classifier", 1)),
    ],
)
def test_the_model_is_asked_only_in_doubt_and_heeded_only_if_sure(classifier, model, expected):
    chances = dict(trained().chances("owls"))
    chances["route"] = dict.fromkeys(chances["route"], 0) | {
        "web": classifier,
        "chat": 1 - classifier,
    }
    voter = Voter(model)
    decision = decide(question("owls"), chances, voter, has_encoder=True)
    assert (decision.search, decision.by, voter.asked) == expected


@pytest.mark.parametrize(
    "text", ["\u0301", "🦉", "a\n" * 5000, "ż" * 20_000, "?" * 300, "<rare> <end>"]
)
def test_any_text_gets_an_intent(intent, text):
    assert intent(text, search="always").search == "yes"
    assert intent(text, search="never").search == "no"
