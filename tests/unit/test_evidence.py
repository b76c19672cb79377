import random
from datetime import date, timedelta

from sowa.domain.document import Block, Document
from sowa.domain.evidence import Ranked
from sowa.domain.intent import Intent
from sowa.retrieve.budget import budget_for
from sowa.retrieve.passages import as_sentences
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.selection import quotation, select, settle
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems

TODAY = date(2027, 1, 2)
LIVE = {"form": "live", "freshness": "today"}


def page(name, text, age=None):
    published = None if age is None else TODAY - timedelta(age)
    return Document(f"https://{name}.example/", name, published, blocks=(Block("prose", text),))


def need(question, form="fact", freshness="timeless", thorough=False, speed=None, room=6000):
    return budget_for(
        question, Intent(form=form, freshness=freshness), thorough=thorough, speed=speed, room=room
    )


def chosen(question, *documents, **intent):
    ranker = Ranker(need(question, **intent), "en", TODAY, None)
    return [entry.passage.text for entry in select(ranker.rank(documents, 20), ranker.budget)]


def test_polish_abbreviations_end_no_sentence():
    text = "W 2020 r. było ok. 5 tys. osób, m.in. Jan z ul. Długiej. Dziś jest ich mniej."
    assert [len(sentence.split()) for sentence in split_sentences(text)] == [13, 4]


def test_an_initial_ends_no_sentence_but_a_temperature_does():
    assert split_sentences("J. Smith saw 14°C. It rained.") == ["J. Smith saw 14°C. ", "It rained."]


def test_splitting_loses_no_text():
    generator = random.Random(2)
    parts = ["Word", "r.", " ", ". ", "?", "[1]", "„", '"', "3.5", "Ż", "…", "(", "U.S."]
    for _ in range(500):
        text = "A" + "".join(generator.choices(parts, k=20))
        assert "".join(split_sentences(text)) == text


def test_polish_words_meet_with_or_without_diacritics():
    stems = Stems("pl")
    assert stems("wyniki wyborów") == stems("wynik wyborow") == stems("wynikach wyborach")


def test_a_pages_footnote_marks_go_and_an_index_stays():
    texts = [p.text for p in as_sentences(page("a", "It is tall.[2][3] Use arr[1] here."))]
    assert texts == ["a", "It is tall.", "Use arr[1] here."]


def test_a_dateline_is_no_part_of_the_sentence():
    text = "OAKPORT, N.J. (AP) — The quay is shut. NASA-built boats wait."
    texts = [p.text for p in as_sentences(page("a", text))]
    assert texts == ["a", "The quay is shut.", "NASA-built boats wait."]


def test_votes_for_a_name_do_not_put_out_a_far_better_passage():
    def entry(text, score, **candidates):
        passage = as_sentences(page("a", text))[1]
        return Ranked(passage, frozenset(text.split()), 1, 5, True, score, candidates, False, 0)

    plain, named = entry("It was fraud.", 20), entry("Berg heard the case.", 17.9, berg=1)
    second = entry("Berg is a judge.", 1, berg=1)
    assert settle([plain, named, second], need("What was the offence?")) == [named, plain]
    assert settle([plain, named], need("What was the offence?")) == []  # one source is not enough


def test_a_headline_is_quoted_if_only_it_has_the_name_that_others_bear_out(reranker):
    def quoted(sentence):
        blocks = [(Block("prose", text),) for text in (sentence, "A curfew was declared in Chile.")]
        titles = ("Power cut hits Chile", "After the blackout")
        pages = [Document(t, t, None, blocks=b) for t, b in zip(titles, blocks, strict=True)]
        ranker = Ranker(need(question), "en", TODAY, reranker)
        return quotation(select(ranker.rank(pages, 20), ranker.budget), ranker.budget).text

    question = "Which country declared a curfew after a power cut?"
    whole = "The government of Chile declared a curfew after the power cut."
    assert quoted(whole) == whole
    assert quoted("The government declared a curfew after the power cut.") == "Power cut hits Chile"


def test_spare_room_is_not_filled_with_a_pages_small_talk():
    texts = {"Bleed it.": 20, "Tell a friend.": 9, "Turn 90 degrees.": 8}
    passages = (
        as_sentences(page("a", " ".join(texts)))[1:] + as_sentences(page("b", "Cool it."))[1:]
    )
    ranking = [
        Ranked(passage, frozenset([passage.text]), 1, 5, True, score, {}, False, 0)
        for passage, score in zip(passages, [*texts.values(), 5], strict=True)
    ]
    kept = [
        entry.passage.text for entry in select(ranking, need("How do I bleed a radiator?", "steps"))
    ]
    assert kept == ["Bleed it.", "Turn 90 degrees.", "Cool it."]
    assert len(select(ranking, need("How do I bleed a radiator?", "steps", thorough=True))) == 4


def test_todays_source_comes_first_for_a_price():
    old, new = "The gold price is 2100 dollars.", "The gold price is 2900 dollars."
    assert chosen("gold price", page("a", old, 20), page("b", new, 0), **LIVE) == [new, old]


def test_an_old_forecast_is_left_out_when_there_is_a_new_one():
    old, new = "Oakport weather: 31 degrees.", "Oakport weather: 4 degrees."
    assert chosen("Oakport weather tomorrow", page("a", old, 200), page("b", new, 0), **LIVE) == [
        new
    ]
    assert chosen("Oakport weather tomorrow", page("a", old, 200), **LIVE) == [old]


def test_a_near_duplicate_is_dropped():
    text = "The Oakport tower was built of red brick by the harbour guild."
    assert chosen("Who built the tower?", page("a", text), page("b", text.upper())) == [text]


def test_the_budget_follows_the_question_the_depth_and_the_speed():
    fact = "Who built the tower?"
    usual = need(fact).characters
    assert need(fact, speed=30).characters == usual
    for larger in (
        need("Compare owls and hawks", "comparison"),
        need(fact, thorough=True),
        need(fact, speed=2000),
    ):
        assert larger.characters > 2 * usual
    assert need(fact, thorough=True, speed=2000, room=900).characters == 900


def test_a_long_line_is_split_as_a_short_one_is():
    sentence = "The ferry leaves the quay at noon, and Dr. Berg is on it. "
    assert split_sentences(sentence * 400) == [sentence] * 400
