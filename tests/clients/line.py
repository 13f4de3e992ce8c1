"""The real site, behind a connection that a test can spoil."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, HTTPServer

from django.test import Client


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    is_cut: bool = False


class Line(HTTPServer):
    """Each of `spoilers` changes one reply in turn, and None lets one pass."""

    timeout = 0.002

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.site, self.spoilers, self.replies = Client(), [], []

    def during(self, call, *arguments, **options):
        """The site answers in this thread, and so inside the test's transaction."""
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(call, *arguments, **options)
            while not result.done():
                self.handle_request()
        return result.result()

    def last_lists(self):
        return json.loads(self.replies[-1].body)["changed"]


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        line, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        passed = {name: self.headers[name] for name in ("Authorization", "If-Match") if name in self.headers}
        kind = self.headers.get("Content-Type", "")
        response = line.site.generic(self.command, self.path, body, kind, headers=passed)
        reply = Reply(response.status_code, response.content, dict(response.headers))
        if line.spoilers and (spoil := line.spoilers.pop(0)):
            reply = spoil(reply)
        line.replies.append(reply)
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": len(reply.body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body[: len(reply.body) // 2] if reply.is_cut else reply.body)

    do_GET = do_POST = do_PATCH = do_DELETE = answer  # noqa: N815

    def log_message(self, *arguments):
        pass


def cut(reply):
    return replace(reply, is_cut=True)


def rewriting(old, new):
    def rewrite(reply):
        assert old.encode() in reply.body
        return replace(reply, body=reply.body.replace(old.encode(), new.encode()))

    return rewrite


def answering(status, **headers):
    return lambda reply: Reply(status, b"<html>", {k.replace("_", "-"): v for k, v in headers.items()})
