"""Trains the classifier on all the examples; or, with --score, tries it on a fifth of them."""

import argparse
import random
from collections.abc import Sequence
from statistics import mean

import numpy as np

from rig.processes import ENCODERS
from sowa.encoders.sentences import REPOSITORY, SentenceEncoder
from sowa.encoders.session import Floats
from sowa.understand.classifier import WEIGHTS, Classifier, likeliest
from training import labelled
from training.fitting import fit, meanings


def print_scores(examples: Sequence[labelled.Example], meaning: Floats) -> None:
    order = random.Random(0).sample(range(len(examples)), len(examples))
    held, seen = order[: len(order) // 5], order[len(order) // 5 :]
    classifier = Classifier(fit([examples[n] for n in seen], meaning[seen]))
    for name, given in (("with the encoder", meaning), ("without it", [None] * len(examples))):
        right: dict[str, list[bool]] = {}
        for n in held:
            chances = classifier.chances(examples[n].text, given[n])
            for head, label in examples[n].labels.items():
                right.setdefault(head, []).append(likeliest(chances[head]) == label)
        print(f"Right, {name}:", ", ".join(f"{h} {mean(right[h]):.1%}" for h in sorted(right)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--score", action="store_true")
    scores = parser.parse_args().score
    examples = labelled.examples()
    print(f"{len(examples)} examples")
    meaning = meanings(examples, SentenceEncoder(ENCODERS / REPOSITORY))
    if scores:
        print_scores(examples, meaning)
    else:
        np.savez_compressed(WEIGHTS, examples=labelled.fingerprint(), **fit(examples, meaning))


main()
