"""The base of the fakes: a threaded HTTP server that records its requests."""

import json
import socket
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        return self.query | dict(parse_qsl(self.body.decode()))


@dataclass
class Reply:
    """A body of bytes or text is sent whole, a dict as JSON, and an iterable chunk by chunk."""

    body: bytes | str | dict | Iterable[bytes] = b""
    status: int = 200
    content_type: str = "text/html"
    headers: dict = field(default_factory=dict)


class FakeServer:
    def __init__(self, host="127.0.0.1", port=0, tls=None):
        self.host, self.port, self._tls = host, port, tls
        self.hung_up = threading.Event()
        self.reset()
        self.start()

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    def reset(self):
        self.requests = []
        self.hung_up.clear()

    def handle(self, request):
        raise NotImplementedError

    def start(self):
        self._server = _Server((self.host, self.port), _Handler)
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self._server.fake, self._server.connections = self, set()
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._server.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        with suppress(OSError):
            # Like llama.cpp after a stream: it offers to keep the connection, then drops it.
            self.handle_one_request()
            self.rfile.peek(1)
        self.server.connections.discard(self.connection)

    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
        self.server.fake.requests.append(request)
        try:
            self._send(self.server.fake.handle(request))
        except OSError:
            self.server.fake.hung_up.set()
            raise

    do_POST = do_GET

    def _send(self, reply):
        body, content_type = reply.body, reply.content_type
        if isinstance(body, dict):
            body, content_type = json.dumps(body), "application/json"
        body = body.encode() if isinstance(body, str) else body
        whole = isinstance(body, bytes)
        framing = {"Content-Length": len(body)} if whole else {"Transfer-Encoding": "chunked"}
        self.send_response(reply.status)
        for name, value in {"Content-Type": content_type, **framing, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if whole:
            self.wfile.write(body)
            return
        for chunk in body:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *arguments):
        pass
