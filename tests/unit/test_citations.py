"""Checking an answer, and showing it."""

import random
from datetime import date

import pytest

from sowa.check.citations import Citations
from sowa.check.quantities import Quantities
from sowa.check.support import Asked
from sowa.domain.sources import Source
from sowa.text.numbers import numbers_in
from sowa.text.vocabulary import Vocabulary
from sowa.web.rendering import render_answer

SOURCES = [
    Source(1, "Graphics cards", "https://a.example/", "2026-12-01", ("The Zeta card has 24 GB.",)),
    Source(
        2,
        "Zeta maker moves",
        "https://b.example/",
        None,
        (
            "Anna Kowalska moved the company to London in March, with five engineers "
            "and $1.5 million.",
        ),
    ),
    Source(3, "Prices", "https://c.example/", None, ("The card costs 1,200 euros in Germany.",)),
]


def check(
    text,
    reranker=None,
    language="en",
    question="Tell me about the card",
    sources=SOURCES,
    form="explanation",
    entailment=None,
):
    asked = Asked(question, language, question, form)
    return Citations(asked, sources, reranker, entailment).check(text, final=True)


def verdict(passage, claim, language="en", **models):
    sources = [Source(1, "", "https://a.example/", None, (passage,))]
    return check(claim, language=language, sources=sources, **models).sentences[0].supported


def html_of(text, **options):
    draft = check(text, **options)
    return render_answer(draft.answer, [1, 2, 3], draft.sentences)


@pytest.mark.parametrize(
    "written",
    [
        "24 GB.",
        "24 GB [1].",
        "24 GB [3].",
        "24 GB [9].",
        "24 GB. [1]",
        "24 GB [1, 2].",
        "24 GB[2][1].",
    ],
)
def test_a_citation_is_attached_or_corrected(written):
    assert check(f"The card has {written}").answer == "The card has 24 GB [1]."


def test_a_claim_from_two_sources_cites_both():
    text = "The Zeta card has 24 GB and costs 1200 euros."
    assert check(text).answer.endswith("euros [1][3].")


@pytest.mark.parametrize(
    ("claim", "language", "supported"),
    [
        ("The company moved to London with 5 engineers and $1,500,000.", "en", True),
        ("The company moved to London with six engineers.", "en", False),
        ("The company moved to London with $1.5 billion.", "en", False),
        ("The company moved to Paris in March.", "en", False),
        ("The company moved to London in April.", "en", False),
        ("Microsoft moved the company to London.", "en", False),
        ("Penguins swim faster than seals.", "en", False),
        ("Anna Kowalska przeniosła firmę do Londynu w marcu z pięcioma inżynierami.", "pl", None),
        ("Anna Kowalska przeniosła firmę do Londynu w lipcu.", "pl", False),
        ("W Niemczech karta kosztuje 1 200 euro.", "pl", None),
        ("We Francji karta kosztuje 1 200 euro.", "pl", False),
        ("The sources do not say who founded it.", "en", None),
    ],
)
def test_names_numbers_and_claims_are_checked(reranker, entailment, claim, language, supported):
    """No model can tell whether a Polish sentence follows, so a right one stays unchecked."""
    (sentence,) = check(claim, reranker, language, entailment=entailment).sentences
    assert sentence.supported is supported


@pytest.mark.parametrize(
    ("stated", "claimed", "is_same"),
    [
        ("0.125 mg", "125 mg", False),
        ("1.250 kg", "1,250 kg", False),
        ("500 mg", "500 g", False),
        ("500 mg", "0.5 g", True),
        ("-12 degrees", "12 degrees", False),
        ("12 degrees below zero", "−12 degrees", True),
        ("10-12 degrees", "12 degrees", True),
        ("20 °C", "20 °F", False),
        ("£40", "40 euros", False),
        ("40 PLN", "40 zł", True),
        ("200", "two hundred", True),
        ("2,506", "two thousand five hundred and six", True),
        ("200 zł", "pięćset zł", False),
        ("250 zł", "dwieście pięćdziesiąt złotych", True),
        ("3 weeks", "3 months", False),
        ("14:35", "2:35 pm", True),
        ("45 m²", "45 m", False),
    ],
)
def test_a_quantity_must_have_the_same_sign_size_and_unit(stated, claimed, is_same):
    (number, *_) = numbers_in(claimed, "en")
    assert Quantities(f"It is {stated} here.", "en").holds(number) is is_same


@pytest.mark.parametrize(
    ("stated", "claimed", "inflects", "is_same"),
    [
        ("Austria", "australia", False, False),
        ("Iraq", "iran", True, False),
        ("Niger", "nigeria", False, False),
        ("Mario", "maria", False, False),
        ("the United States", "uk", False, False),
        ("the UK", "united", False, True),
        ("the World Health Organization", "who", False, True),
        ("Kenya", "kenyans", False, True),
        ("w Słowacji", "slowenii", True, False),
        ("Praga", "pradze", True, True),
        ("Marek Kowalski", "kowalskiego", True, True),
    ],
)
def test_a_name_that_is_only_alike_is_another_name(stated, claimed, inflects, is_same):
    assert Vocabulary(stated, inflects).holds(claimed) is is_same


@pytest.mark.parametrize(
    ("claim", "supported"),
    [
        ("The price of bread went up in May.", True),
        ("The price of bread fell in May.", False),
    ],
)
def test_an_opposite_is_marked_and_a_paraphrase_is_not(entailment, claim, supported):
    assert verdict("The price of bread rose in May.", claim, entailment=entailment) is supported


def test_without_an_entailment_model_only_a_retelling_is_supported():
    passage = "Wczoraj Legia pokonała Lecha w Warszawie."
    assert verdict(passage, "Legia pokonała Lecha.", "pl") is True
    assert verdict(passage, "Lech pokonał Legię.", "pl") is None


@pytest.mark.parametrize(
    "text",
    [
        "Use arr[0] or arr[1] for the card",
        "The card takes [10, 20]",
        "Sources [1] and [3] describe the card",
    ],
)
def test_brackets_that_are_part_of_the_sentence_stay(text):
    assert check(f"{text}.").answer.startswith(text)


@pytest.mark.parametrize("form", ["## It has {} GB", "It has {} GB, as follows:"])
def test_a_wrong_figure_is_marked_in_a_heading_or_a_lead(form):
    assert "<mark>" in html_of(form.format(64))
    assert "<mark>" not in html_of(form.format(24))


@pytest.mark.parametrize(("row", "supported"), [("61 | 72", True), ("72 | 61", False)])
def test_a_figure_in_the_wrong_column_is_marked(row, supported):
    sources = [Source(1, "", "https://a.example/", None, ("Room: Twin; Weekday: 61; Weekend: 72",))]
    table = f"| Room | Weekday | Weekend |\n|-|-|-|\n| Twin | {row} |"
    assert check(table, sources=sources).sentences[0].supported is supported


def test_a_row_may_be_drawn_from_two_sources():
    (row,) = check("| Card | Memory | Price |\n|-|-|-|\n| Zeta | 24 GB | €1,200 |").sentences
    assert (row.sources, row.supported) == ((1, 3), True)


@pytest.mark.parametrize(
    ("passage", "claim", "language", "supported"),
    [
        ("The permit cannot be renewed.", "The permit can be renewed.", "en", False),
        ("The permit can be renewed.", "The permit is not renewed.", "en", False),
        ("The permit isn't renewed.", "The permit is never renewed.", "en", True),
        ("Do not boil the eggs hard. Boil the eggs gently.", "Boil the eggs gently.", "en", True),
        ("The ferry not only carries cars, but bikes.", "The ferry carries cars.", "en", True),
        ("No, the ferry carries cars.", "The ferry carries cars.", "en", True),
        ("The ferry does not sail until May.", "The ferry sails only in May.", "en", True),
        ("Prom nie przewozi samochodów.", "Prom przewozi samochody.", "pl", False),
    ],
)
def test_a_lost_or_added_not_is_noticed(entailment, passage, claim, language, supported):
    assert verdict(passage, claim, language, entailment=entailment) is supported


def test_another_language_is_unchecked_rather_than_marked_without_the_reranker():
    assert check("Firma przeniosła się do Londynu.", language="pl").sentences[0].supported is None


def test_a_name_from_a_source_about_something_else_answers_nothing(reranker):
    question = "Who moved to Mars and founded a bakery company?"
    draft = check(
        "Anna Kowalska moved and founded a bakery company.",
        reranker,
        question=question,
        form="fact",
    )
    assert draft.sentences[0].supported is False


def test_a_rare_name_is_checked_though_it_opens_the_sentence(reranker):
    sources = [Source(1, "", "https://a.example/", None, ("Oakport will host the next regatta.",))]
    draft = check("Hobart will host the next regatta.", reranker, sources=sources)
    assert draft.sentences[0].supported is False


def test_a_claim_may_join_two_sources_through_a_name_that_both_have(reranker, entailment):
    texts = [
        "Ida Brandvold was born in 1871.",
        "Ida Brandvold was the architect of the old bridge.",
    ]
    sources = [Source(n, "", "https://a.example/", None, (t,)) for n, t in enumerate(texts, 1)]
    claim = "Ida Brandvold, the architect of the bridge, was born in 1871."
    question = "When was the architect of the bridge born?"
    (sentence,) = check(
        claim, reranker, question=question, sources=sources, entailment=entailment
    ).sentences
    assert (sentence.sources, sentence.supported) == ((1, 2), True)


@pytest.mark.parametrize(
    ("claim", "is_kept"),
    [
        ("The sources say that Oakport is larger than Millbay.", False),
        ("Millbay is larger than Oakport.", True),
        ("Oakport is not larger than Millbay.", True),
        ("Oakport is larger than Millbay by 300 people.", True),
    ],
)
def test_an_addendum_loses_what_it_repeats_and_keeps_what_it_corrects(claim, is_kept):
    asked = Asked("Is Oakport or Millbay larger?", "en")
    citations = Citations(asked, SOURCES, None, said="Oakport is larger than Millbay [1].")
    assert bool(citations.check(claim, final=True).answer) is is_kept


def test_an_old_source_cannot_vouch_for_this_week():
    def verdict(since):
        citations = Citations(Asked("q", "en", since=since), SOURCES, None)
        return citations.check("The Zeta card has 24 GB.", final=True).sentences[0].supported

    assert (verdict(date(2026, 11, 1)), verdict(date(2027, 1, 1))) == (True, None)


def test_what_a_yes_or_no_question_supposes_is_no_evidence():
    draft = check(
        "Yes, the Zeta card has 64 GB.", question="Does the Zeta card have 64 GB?", form="yes-no"
    )
    assert draft.sentences[0].supported is False


@pytest.mark.parametrize("code", ["```py\narr[1]\n```", "```py\narr[1] = b[2]. Next", "    arr[1]"])
def test_code_is_left_alone(code):
    assert check(code).answer == code
    assert "data-n" not in html_of(code)


def test_only_real_sources_become_citations():
    html = html_of("The card has 24 GB in `arr[2]` [9] [2024] [1].")
    assert html.count("data-n") == 1
    assert all(text in html for text in ("<code>arr[2]</code>", "[2024]", 'data-n="1"'))
    assert "[9]" not in html
    assert check("The list is [1, 2].", sources=[]).answer == "The list is [1, 2]."


def test_lists_and_tables_keep_their_shape():
    text = "1. It has 24 GB\n2. It has **64 GB.**\n\n| Card | Memory |\n|--|--|\n| Zeta | 99 GB |"
    html = html_of(text)
    assert "<li>It has 24 GB&nbsp;<a" in html
    assert "<li><mark>It has <strong>64 GB.</strong></mark>&nbsp;<a" in html
    assert "<td><mark>Zeta</mark></td>\n<td><mark>99 GB</mark>&nbsp;<a" in html


def test_a_draft_cut_anywhere_shows_no_false_citation_and_ends_the_same():
    parts = [
        "The card has 24 GB",
        " [1]",
        "[2]",
        " [9]",
        " [1, 2]",
        ". ",
        "\n",
        "- ",
        "[2024]",
        "`",
        "Ż",
    ]
    generator = random.Random(1)
    for _ in range(60):
        text = "".join(generator.choices(parts, k=8))
        growing = Citations(Asked("q", "en"), SOURCES, None)
        for end in range(len(text)):
            draft = growing.check(text[:end], final=False)
            assert 'data-n="9"' not in render_answer(draft.answer, [1, 2, 3], draft.sentences)
        assert growing.check(text, final=True) == check(text, question="q")


@pytest.mark.parametrize(
    "text",
    [
        "<script>a</script>",
        "[a](https://x.example)",
        "![a](https://x.example)",
        "<https://x.example>",
        '```"><img\n```',
    ],
)
def test_the_model_can_make_no_markup_link_or_image(text):
    html = render_answer(text, [1], [])
    assert not any(tag in html for tag in ("<script", "href", "<img"))


def test_code_is_highlighted_and_an_unknown_language_is_plain():
    assert '<span class="keyword">if</span>' in render_answer("```py\nif a < b: pass\n```", [], [])
    assert "<span" not in render_answer("```nonesuch\nif a < b\n```", [], [])


@pytest.mark.parametrize(
    "text", [r"\(x^2\)", "$x^2$", "$$x^2$$", "\\[\nx^2\n\\]", r"So \[x^2\] holds"]
)
def test_maths_becomes_mathml(text):
    assert "<msup><mi>x</mi><mn>2</mn></msup>" in render_answer(text, [], [])


def test_prices_are_not_maths_and_broken_maths_stays_text():
    assert render_answer("From $5 to $10.", [], []).strip() == "<p>From $5 to $10.</p>"
    assert "x^" in render_answer(r"\(x^\)", [], [])


@pytest.mark.parametrize(
    "tex", [r"\text{<a data-n='1'>x</a><img src=x>}", r"\href{javascript:a}{b}"]
)
def test_maths_carries_no_markup(tex):
    html = render_answer(f"$${tex}$$", [1], [])
    assert not any(part in html for part in ("<a", "<img", "href="))
