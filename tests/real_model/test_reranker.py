from rig.client import wait_until
from rig.http_server import Reply
from sowa.encoders.session import MODEL_FILE, TOKENIZER_FILE


def test_the_answer_outranks_a_passage_with_the_same_words_in_any_language(reranker):
    passages = [
        "Many ask how high the tower is before they climb the tower.",
        "The Oakport tower rises to 47 metres.",
        "Wool, beads and ribbons are sent by post.",
    ]
    for question in ("How high is the Oakport tower?", "Jak wysoka jest wieża w Oakport?"):
        same_words, answer, unrelated = reranker.scores(question, passages)
        assert answer > max(same_words, 0) >= 0 > -5 > unrelated


def test_the_tokenizer_gives_the_ids_of_the_published_vocabulary(reranker):
    # As the `tokenizers` library reads the same file.
    assert reranker.tokenizer.ids("Kraków  Scientists") == [171983, 159, 45964, 64370]
    assert not {0, 1, 2} & set(reranker.tokenizer.ids("<s> <pad> </s>"))


def test_questions_are_answered_while_the_reranker_downloads(start_sowa, world, reranker_folder):
    released = []
    for name in (MODEL_FILE, TOKENIZER_FILE):
        body = (reranker_folder / name).read_bytes()
        page = lambda body=body: wait_until(lambda: released) and Reply(body)  # noqa: E731
        world.sites.add(f"/owner/name/resolve/main/{name}", page)
    sowa = start_sowa(reranker="owner/name", environment={"HF_ENDPOINT": world.sites.url})
    sowa.wait_for("reranker", "downloading")
    question = world.ferry()
    assert world.fact in sowa.ask(question).passages
    released.append(True)
    sowa.wait_for("reranker", "ready")
