"""The internet, in a container: Brave, one site and the model hub. It prints Brave's requests."""

import json
import threading
from pathlib import Path

from rig.fake_providers import FakeBrave
from rig.fake_web import article
from rig.http_server import Reply

FACT = "The Oakport lighthouse is 47 metres tall."


class Outside(FakeBrave):
    def handle(self, request):
        if "/resolve/main/" in request.path:
            repository, _, name = request.path.partition("/resolve/main/")
            folder = "reranker" if "mmarco" in repository else f"encoders{repository}"
            return Reply(Path("/cache", folder, name).read_bytes())
        if request.path == "/lighthouse":
            return Reply(article("Oakport lighthouse", f"It stands on the north pier.\n{FACT}"))
        print(json.dumps(request.query), flush=True)
        page = {"url": "http://outside:8000/lighthouse", "title": "Oakport lighthouse"}
        self.results = [page | {"description": "Visit…", "page_age": "2026-05-01T10:00:00"}]
        return super().handle(request)


if __name__ == "__main__":
    Outside("0.0.0.0", 8000)
    threading.Event().wait()
