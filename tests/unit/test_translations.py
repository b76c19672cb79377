import re

import pytest

from rig.processes import ROOT
from sowa.messages import LANGUAGES, catalogue


def placeholders(language):
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in catalogue(language).items()}


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_catalogue_has_every_message_with_the_same_blanks(language):
    assert placeholders(language) == placeholders("en")


def test_every_problem_has_a_message():
    source = "".join(path.read_text() for path in (ROOT / "app/sowa").rglob("*.py"))
    raised = r'(?:Problem|EnginesFailed|Unreadable)\(\s*(?:"\w+", |problem\.code, )?"(\w+)"'
    keys = set(re.findall(raised, source))
    assert len(keys) > 30
    assert keys - set(catalogue("en")) == {"page_unreadable"}  # its key says why
