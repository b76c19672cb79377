"""The public evaluation sets, which are not part of the project."""

import gzip
import json
import re


def rows(folder, name):
    with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def holds_answer(text, answers):
    """As whole words, ignoring case."""
    return any(re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", text, re.I) for answer in answers)
