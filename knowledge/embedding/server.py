"""The one process on a machine that holds the local model. It listens on loopback, and needs no Django."""

import json
import os
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from knowledge.embedding.address import DEFAULT_MODEL, Address, publish
from knowledge.embedding.model import LocalModel, NotReady
from portal.home import Home


class Embedder(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, model: LocalModel) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model = model
        self.address = Address(f"http://127.0.0.1:{self.server_port}", secrets.token_urlsafe())


class _Handler(BaseHTTPRequestHandler):
    server: Embedder
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_POST(self) -> None:
        offered = self.headers.get("Authorization", "").encode()
        if not secrets.compare_digest(offered, f"Bearer {self.server.address.key}".encode()):
            self.close_connection = True  # Its body stays unread.
            return self._reply(HTTPStatus.UNAUTHORIZED, {})
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        try:
            vectors = self.server.model.embed(texts)
        except NotReady as error:
            return self._reply(HTTPStatus.SERVICE_UNAVAILABLE, {}, try_again=error.downloading)
        data = [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]
        return self._reply(HTTPStatus.OK, {"data": data})

    def log_message(self, format: str, *args: Any) -> None:
        """The portal logs its own requests."""

    def _reply(self, status: HTTPStatus, document: object, *, try_again: bool = False) -> None:
        body = json.dumps(document).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if try_again:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)


def main() -> None:
    server = Embedder(LocalModel(os.environ.get("PORTAL_EMBEDDING_MODEL") or DEFAULT_MODEL))
    with publish(Home.from_environment().path, server.address):
        server.serve_forever()


if __name__ == "__main__":
    main()
