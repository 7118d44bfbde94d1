"""An HTTP client for a server on loopback, which keeps cookies and times each request."""

import gzip
import http.client
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.core.files import File
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

_TIMEOUT = 600  # seconds. Restoring a site of 200 clubs takes minutes
_LONGEST_IDLE = 10  # the server drops a connection that is idle for much longer


@dataclass(frozen=True)
class HttpReply:
    """A server's answer to one request, and how long it took."""

    url: str
    status: int
    headers: Message
    body: bytes  # as it was sent
    seconds: float

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.body) if self.headers["Content-Encoding"] == "gzip" else self.body

    @property
    def text(self) -> str:
        return self.content.decode()


class HttpClient:
    """One kept-alive connection and its cookies. It follows no redirect."""

    def __init__(self, port: int, cookies: Mapping[str, str] | None = None) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_TIMEOUT)
        self.cookies = dict(cookies or {})
        self.last_asked = time.perf_counter()

    def get(self, address: str, headers: Mapping[str, str] | None = None) -> HttpReply:
        return self.request("GET", address, None, headers)

    def post(self, address: str, fields: Mapping[str, object], headers: Mapping[str, str] | None = None) -> HttpReply:
        if any(isinstance(value, File) for value in fields.values()):
            kind, body = MULTIPART_CONTENT, encode_multipart(BOUNDARY, dict(fields))
        else:
            kind, body = "application/x-www-form-urlencoded", urlencode(fields, doseq=True).encode()
        return self.request("POST", address, body, {"Content-Type": kind, **(headers or {})})

    def request(
        self, method: str, address: str, body: bytes | None, headers: Mapping[str, str] | None = None
    ) -> HttpReply:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if time.perf_counter() - self.last_asked > _LONGEST_IDLE:
            self.connection.close()
        began = self.last_asked = time.perf_counter()
        self.connection.request(
            method, address, body, {"Accept-Encoding": "gzip", "Cookie": cookies, **(headers or {})}
        )
        response = self.connection.getresponse()
        url = f"http://127.0.0.1:{self.connection.port}{address}"
        reply = HttpReply(url, response.status, response.headers, response.read(), time.perf_counter() - began)
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.coded_value for name, morsel in SimpleCookie(header).items() if morsel.value}
            self.cookies = {n: v for n, v in self.cookies.items() if not header.startswith(f'{n}="";')}
        return reply
