"""llama.cpp's server, or a plain OpenAI-compatible one, with scripted replies."""

import json
import math
import re
import time

from rig.http_server import FakeServer, Reply

LOADING = {"error": {"message": "Loading model", "type": "unavailable_error", "code": 503}}


def event(chunk):
    return f"data: {json.dumps(chunk, ensure_ascii=False)}\n\n".encode()


def delta(text, **choice):
    return event({"choices": [{"delta": {"content": text}, "finish_reason": None, **choice}]})


def kind_of(body):
    if "grammar" in body or "response_format" in body:
        return "query"
    if body.get("logprobs"):
        return "decision"
    return "warm" if body["max_tokens"] == 1 else "answer"


class FakeModel(FakeServer):
    def reset(self):
        super().reset()
        self.native = True
        self.loading = False
        self.models = [{"id": "first-model"}]
        self.context = 4096
        self.speed = 60
        self.pause = 0
        # Text, a list of pieces, a Reply, or a function of the request that gives one of these.
        self.answer = "Hello."
        self.query = ""
        self.chance_of_yes = 0.9

    def calls(self, kind):
        bodies = [request.json for request in self.requests if request.method == "POST"]
        return [body for body in bodies if kind_of(body) == kind]

    def handle(self, request):
        if self.loading:
            return Reply(LOADING, 503)
        if request.path == "/props" and self.native:
            settings = {"default_generation_settings": {"n_ctx": self.context}}
            return Reply({"total_slots": 3, "model_path": "/models/fake.gguf", **settings})
        if request.path == "/v1/models":
            return Reply({"data": self.models})
        if request.path != "/v1/chat/completions":
            return Reply({"detail": "Not Found"}, 404)
        scripts = {"answer": self.answer, "query": self.query, "warm": ".", "decision": "Yes"}
        script = scripts[kind_of(request.json)]
        script = script(request.json) if callable(script) else script
        if isinstance(script, Reply):
            return script
        return Reply(self._stream(script, request.json), content_type="text/event-stream")

    def _stream(self, script, body):
        extras = {}
        if body.get("logprobs"):
            chances = {"Yes": self.chance_of_yes, "No": 1 - self.chance_of_yes}
            top = [{"token": token, "logprob": math.log(p)} for token, p in chances.items()]
            extras = {"logprobs": {"content": [{"top_logprobs": top}]}}
        for piece in re.findall(r"\s*\S+|\s+", script) if isinstance(script, str) else script:
            yield delta(piece, **extras)
            time.sleep(self.pause if kind_of(body) == "answer" else 0)
        timings = {"prompt_n": 100, "prompt_ms": 100_000 / self.speed}
        yield event({"choices": [{"delta": {}, "finish_reason": "stop"}], "timings": timings})
        yield b"data: [DONE]\n\n"
