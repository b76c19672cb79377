import random
from datetime import date, timedelta

from sowa.domain.document import Block, Document
from sowa.domain.evidence import Ranked
from sowa.domain.intent import Intent
from sowa.retrieve.budget import budget_for
from sowa.retrieve.passages import as_sentences
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.selection import quotation, select, settles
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
    assert texts == ["It is tall.", "Use arr[1] here."]


def test_a_dateline_is_no_part_of_the_sentence():
    text = "OAKPORT, N.J. (AP) — The quay is shut. NASA-built boats wait."
    texts = [p.text for p in as_sentences(page("a", text))]
    assert texts == ["The quay is shut.", "NASA-built boats wait."]


def ranked(question, documents, reranker, extractor):
    ranker = Ranker(need(question), "en", TODAY, reranker, extractor)
    return ranker.rank(documents, 20), ranker.budget


def results(*snippets):
    return [
        Document(f"https://{n}.example/", "", None, (s,), place=n) for n, s in enumerate(snippets)
    ]


def test_sources_that_agree_cost_one_snippet_and_those_that_do_not_are_all_heard(
    reranker, extractor
):
    question = "How tall is the Oakport tower?"
    first = "The Oakport tower stands on the pier. It is 47 metres tall."
    agreed = ranked(
        question, results(first, "At 47 m, the Oakport tower is tall."), reranker, extractor
    )
    assert ([entry.passage.text for entry in select(*agreed)], settles(*agreed)) == ([first], True)
    disputed = ranked(
        question, results(first, "The Oakport tower is 52 metres tall."), reranker, extractor
    )
    assert (len(select(*disputed)), settles(*disputed)) == (2, False)


def test_the_engines_order_decides_between_equals(reranker, extractor):
    texts = ["The Oakport race was won by Denmark.", "The Oakport race was won by Sweden."]
    for order in (texts, texts[::-1]):
        ranking, _ = ranked("Who won the Oakport race?", results(*order), reranker, extractor)
        assert ranking[0].passage.text == order[0]


def test_a_headline_is_quoted_if_only_it_has_the_answer(reranker, extractor):
    def quoted(sentence):
        pages = [Document("a", "Power cut hits Chile", None, blocks=(Block("prose", sentence),))]
        ranking, _ = ranked("Which country declared a curfew?", pages, reranker, extractor)
        return quotation(ranking[0]).text

    assert "Chile" in quoted("The government of Chile declared a curfew.")
    assert quoted("The government declared a curfew.") == "Power cut hits Chile"


def test_a_pairs_score_does_not_depend_on_the_others(reranker):
    texts = ["The tower is 47 metres tall.", "A much longer passage about boats. " * 8]
    assert (
        reranker.scores("How tall is it?", texts)[0]
        == reranker.scores("How tall is it?", texts[:1])[0]
    )


def test_spare_room_is_not_filled_with_a_pages_small_talk():
    texts = {"Bleed it.": 20, "Tell a friend.": 9, "Turn 90 degrees.": 8}
    passages = as_sentences(page("a", " ".join(texts))) + as_sentences(page("b", "Cool it."))
    ranking = [
        Ranked(passage, frozenset([passage.text]), 1, 5, True, score)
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
