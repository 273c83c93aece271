"""Pages of our own, served over TLS on loopback under any host name."""

import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme


class QuietHandler(BaseHTTPRequestHandler):
    def answer(self, status, body, content_type):
        self.send_response(status)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class BackgroundServer(ThreadingHTTPServer):
    def __init__(self, handler, port=0):
        super().__init__(("127.0.0.1", port), handler)

    def start(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Browsers drop connections whenever they like."""


class PageHandler(QuietHandler):
    def do_GET(self):
        page = self.server.pages.get((self.headers["Host"], urlsplit(self.path).path))
        self.answer(200, *page) if page else self.answer(404, b"", "text/plain")


class Sites(BackgroundServer):
    def __init__(self):
        super().__init__(PageHandler)
        self.pages = {}
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        trustme.CA().issue_cert("winnow.test").configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    def add(self, url, content, content_type="text/html"):
        """Serve `content` at the https address `url`, whatever its query."""
        address = urlsplit(url)
        body = content.encode() if isinstance(content, str) else content
        self.pages[address.netloc, address.path or "/"] = body, content_type
