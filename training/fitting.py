"""Fits the classifier's weights."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.utils.parallel import Parallel, delayed

from sowa.encoders.sentences import SentenceEncoder
from sowa.encoders.session import Floats
from sowa.text.words import fold
from sowa.understand.features import feature_groups, meaning_features, tokens
from training.labelled import Example

LEAST_EXAMPLES = 3  # that a feature must occur in
INVERSE_PENALTY = 6
STEPS = 16  # weights are rounded to so many steps of 1, which makes the file far smaller
# These are judged when a question is accepted, without waiting for the encoder.
WORDS_ALONE = ("language", "part")


def meanings(examples: Sequence[Example], encoder: SentenceEncoder) -> Floats:
    """A first message is paired with an unrelated one, as when a chat changes its subject."""
    states, generator = cache(encoder.states), random.Random(0)
    openings = [example.earlier for example in examples if example.earlier]
    pairs = [(e.text, e.earlier or generator.choice(openings)) for e in examples]
    return np.array([meaning_features(states(text), states(earlier)) for text, earlier in pairs])


def fit(examples: Sequence[Example], meaning: Floats) -> dict[str, Any]:
    """The arrays that `Classifier` takes."""
    vocabulary, words = _word_matrix([example.text for example in examples])
    labels = sorted({pair for example in examples for pair in example.labels.items()})
    heads = dict.fromkeys(head for head, _ in labels)
    jobs = (delayed(_fit_head)(head, examples, words, meaning) for head in heads)
    alone, both = zip(*Parallel(n_jobs=-1)(jobs), strict=True)
    first, second = np.hstack(alone), np.hstack(both)
    return {
        "vocabulary": np.frombuffer("\0".join(vocabulary).encode(), np.uint8),
        "labels": np.array(labels),
        "words": first[:-1],
        "words_bias": first[-1],
        "both": second[: len(vocabulary)],
        "meaning": second[len(vocabulary) : -1].astype(np.float32),
        "both_bias": second[-1],
    }


def _fit_head(
    head: str, examples: Sequence[Example], words: sparse.csr_matrix, meaning: Floats
) -> tuple[Floats, Floats]:
    """Its weights for the words alone, and for the words with their meaning."""
    rows = [n for n, example in enumerate(examples) if head in example.labels]
    truth = [examples[n].labels[head] for n in rows]
    joint = sparse.hstack([words[rows], _shown_to(head, meaning[rows])]).tocsr()
    return _regression(head, words[rows], truth), _regression(head, joint, truth)


def _shown_to(head: str, meaning: Floats) -> sparse.csr_matrix:
    shown = np.zeros_like(meaning) if head in WORDS_ALONE else meaning.copy()
    if head != "continues":
        shown[:, -1] = 0  # what a message asks does not depend on the one before
    return sparse.csr_matrix(shown)


def _word_matrix(texts: Sequence[str]) -> tuple[list[str], sparse.csr_matrix]:
    known = _frequent([set(map(fold, tokens(text))) for text in texts])
    groups = [feature_groups(text, known) for text in texts]
    kept = _frequent([set().union(*each) for each in groups])
    rows = [
        {name: len(group & kept) ** -0.5 for group in each for name in group & kept}
        for each in groups
    ]
    vectorizer = DictVectorizer(dtype=np.float32)
    matrix = vectorizer.fit_transform(rows)
    return vectorizer.feature_names_, matrix


def _frequent(sets: Sequence[set[str]]) -> set[str]:
    counts = Counter(name for each in sets for name in each)
    return {name for name, count in counts.items() if count >= LEAST_EXAMPLES}


def _regression(head: str, matrix: sparse.csr_matrix, truth: Sequence[str]) -> Floats:
    """A column for each label, with its bias last."""
    # How many examples a language or a kind of text has says nothing about how often it is met.
    balance = "balanced" if head in WORDS_ALONE else None
    model = LogisticRegression(C=INVERSE_PENALTY, class_weight=balance, max_iter=500)
    model.fit(matrix, truth)
    weights = np.vstack([model.coef_.T, model.intercept_])
    if weights.shape[1] == 1:  # with two labels, the library gives only the second's column
        weights = np.hstack([np.zeros_like(weights), weights])
    rounded: Floats = (np.round(weights * STEPS) / STEPS).astype(np.float16)
    return rounded
