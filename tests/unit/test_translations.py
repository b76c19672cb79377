import re

import pytest

from rig.processes import ROOT
from sowa.messages import LANGUAGES, catalogue


def placeholders(language):
    return {
        key: set(re.findall(r"\{(\w+)\}", str(text))) for key, text in catalogue(language).items()
    }


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_catalogue_has_every_message_with_the_same_blanks(language):
    assert placeholders(language) == placeholders("en")


def test_every_text_that_the_page_names_exists():
    web = ROOT / "app/sowa/web"
    source = "".join(path.read_text() for path in [*web.rglob("*.js"), *web.rglob("*.html")])
    keys = set(re.findall(r"\b(ui_\w*[a-z])\b", source) + re.findall(r"\bt\.(\w+)", source))
    assert len(keys) > 100
    assert keys - set(catalogue("en")) == set()


def test_every_problem_has_a_message():
    source = "".join(path.read_text() for path in (ROOT / "app/sowa").rglob("*.py"))
    raised = r'(?:Problem|EnginesFailed|Unreadable)\(\s*(?:"\w+", |problem\.code, )?"(\w+)"'
    keys = set(re.findall(raised, source))
    assert len(keys) > 30
    assert keys - set(catalogue("en")) == {"page_unreadable", "file_unreadable"}  # keys say why
