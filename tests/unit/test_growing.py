import random
import re

from sowa.check.citations import Citations
from sowa.check.support import Asked
from sowa.domain.sources import Source
from sowa.text.growing import GrowingText

SOURCES = [Source(1, "Cards", "https://a.example/", None, ("The card has 24 GB.",))]
PARTS = [
    "The card has 24 GB",
    " [1]",
    " [9]",
    ". ",
    "\n",
    "\n- ",
    "Dr. ",
    "**So.** ",
    " U.S.",
    " Ż",
]


def test_an_answer_cut_anywhere_grows_into_the_same_words():
    generator = random.Random(3)
    for _ in range(80):
        text, growing = "".join(generator.choices(PARTS, k=8)), GrowingText()
        citations = Citations(Asked("q", "en"), SOURCES, None)
        for end in range(1, len(text), generator.randint(1, 5)):
            growing.grow(citations.check(text[:end], final=False).answer)
        final = citations.check(text, final=True).answer
        growing.grow(final, final=True)
        assert re.sub(r"\s|\[1\]", "", growing.text) == re.sub(r"\s|\[1\]", "", final)


def test_a_part_that_is_replaced_starts_a_new_paragraph():
    growing = GrowingText()
    growing.grow("The ferry lea")
    assert growing.grow("> It leaves at noon. [1]", final=True) == "\n\n> It leaves at noon. [1]"
