"""Serves the page and one run's documents on loopback. No request ever names a file."""

import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from sys import platform
from zlib import crc32

from voyager_py.errors import UsageError, VoyagerError
from voyager_py.report.viewer.documents import encode
from voyager_py.report.viewer.follower import Follower
from voyager_py.report.viewer.page import page

# Any port, so that a tunnel works. Another site's name that resolves to loopback does not.
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
USUAL_PORTS = range(28000, 32000)
"""Above Minecraft's, and below those that systems hand out by themselves."""
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Viewer(ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = platform != "win32"

    def __init__(self, folder: Path, port: int | None = None) -> None:
        """With no `port`, it takes the folder's usual one, so that an open page outlasts a restart."""
        self.follower, self.page = Follower(folder), page()
        usual = USUAL_PORTS[crc32(bytes(folder.resolve())) % len(USUAL_PORTS)]
        try:
            super().__init__(("127.0.0.1", usual if port is None else port), Handler)
        except OSError as error:
            if port is not None:
                raise UsageError(f"Cannot listen on port {port}: {error.strerror}.") from error
            super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"


class Handler(BaseHTTPRequestHandler):
    server: Viewer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self._send(HTTPStatus.FORBIDDEN, b"The viewer answers only as 127.0.0.1 or localhost.")
        elif path == "/":
            self._send(HTTPStatus.OK, self.server.page, "text/html")
        else:
            self._send_document(path.removeprefix("/data/"))

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, since a line for each poll would scroll the URL out of sight."""

    def _send_document(self, path: str) -> None:
        try:
            stamp, documents = self.server.follower.latest()
        except (VoyagerError, OSError) as error:
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, str(error).encode("utf-8", "replace"))
            return
        if path == "stamp":
            self._send(HTTPStatus.OK, encode(stamp), "application/json")
        elif path in documents:
            try:
                self._send(HTTPStatus.OK, encode(documents[path]()), "application/json")
            except VoyagerError as error:
                self._send(HTTPStatus.INTERNAL_SERVER_ERROR, str(error).encode("utf-8", "replace"))
        else:
            self._send(HTTPStatus.NOT_FOUND, b"The run holds no such thing.")

    def _send(self, status: HTTPStatus, body: bytes, kind: str = "text/plain") -> None:
        self.send_response(status)
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
