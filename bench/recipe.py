"""The baseline: what most tutorials do."""

import json
import time
from dataclasses import dataclass

import requests
import sseclient

INSTRUCTION = "Answer the question using the search results below. Cite them as [n].\n\n"


@dataclass(frozen=True)
class Outcome:
    text: str
    first_token: float
    whole: float


def complete(llm_url, messages, start=None, max_tokens=120, **options):
    start = start or time.monotonic()
    # Slot 1, so that the baseline does not push Sowa's answer prompt out of its cache.
    body = {"messages": messages, "stream": True, "temperature": 0, "max_tokens": max_tokens}
    url = llm_url.rstrip("/").removesuffix("/v1") + "/v1/chat/completions"
    text, first = "", None
    with requests.post(url, json=body | {"id_slot": 1} | options, stream=True) as response:
        response.raise_for_status()
        for event in sseclient.SSEClient(response.iter_content(None)).events():
            choices = json.loads(event.data)["choices"] if event.data != "[DONE]" else []
            text += "".join(choice["delta"].get("content") or "" for choice in choices)
            first = first or (text and time.monotonic() - start)
    return Outcome(text, first, time.monotonic() - start)


def ask(llm_url, web, row):
    start = time.monotonic()
    found = requests.get(f"{web.searxng.url}/search", {"q": row["question"], "format": "json"})
    pairs = zip(found.json()["results"][:8], row["results"], strict=False)
    entries = [
        f"[{n}] {result['title']}\n{original['url'][:100]}\n{result['content'][:400]}"
        for n, (result, original) in enumerate(pairs, 1)
    ]
    system = {"role": "system", "content": INSTRUCTION + "\n\n".join(entries)}
    return complete(llm_url, [system, {"role": "user", "content": row["question"]}], start)
