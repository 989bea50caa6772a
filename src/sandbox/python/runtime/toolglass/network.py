"""`requests` and `urllib` are real down to where they would open a socket. There they ask the page."""

import base64
import io
import socket
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import IO, Any, NoReturn

from toolglass import environment, model_requests, page
from toolglass.model_requests import BrokenConnection, Exchange
from toolglass.page import Json, Refusal

# A browser follows this many, and cannot be told to stop sooner.
BROWSER_REDIRECTS = 20


class _HiddenHistory:
    """A followed redirect's `Response.history`. An empty list would say that there was none."""

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return "<redirects that the browser hides>"

    def _refuse(self, *_: object) -> NoReturn:
        raise NotImplementedError(
            "a web page cannot see the redirects that were followed, only response.url."
        )

    __len__ = __iter__ = __getitem__ = _refuse


def _as_bytes(body: Any) -> bytes:
    if hasattr(body, "read"):
        body = body.read()
    if isinstance(body, str):
        return body.encode()
    if isinstance(body, (bytes, bytearray, memoryview)):
        return bytes(body)
    return b"".join(map(_as_bytes, body or ()))


def _milliseconds(timeout: object) -> float | None:
    """The browser does not tell connecting from reading, so a pair of limits is added up."""
    if hasattr(timeout, "total"):
        timeout = timeout.total or (getattr(timeout, "_connect", None), getattr(timeout, "_read", None))
    elif type(timeout) is object:
        # urllib's mark for "not given".
        timeout = socket.getdefaulttimeout()
    connecting, reading = timeout if isinstance(timeout, tuple) else (0, timeout)
    if not isinstance(reading, (int, float)):
        return None
    return round((reading + (connecting if isinstance(connecting, (int, float)) else 0)) * 1000)


def unavailable(option: str) -> str:
    return f"a web page cannot honour {option}. Leave it out, or export the program."


def has_own_certificates(context: object) -> bool:
    """Pyodide's `SSLContext` only keeps what it is given. certifi's bundle is empty here."""
    return any(getattr(context, name, None) for name in ("_ca_data", "_certfile_data"))


def describe_request(
    method: str, url: str, headers: Iterable[tuple[Any, Any]], body: bytes, timeout: object, follows: bool
) -> Json:
    """The input of the `network` capability."""
    if url.startswith(environment.NOWHERE):
        raise ValueError(
            "This address comes from an environment variable that is not set. Add it as a secret."
        )
    return {
        "method": method,
        "url": url,
        "headers": model_requests.as_pairs(headers),
        "body": base64.b64encode(body).decode(),
        "followsRedirects": follows,
        "timeoutMs": _milliseconds(timeout),
    }


class _ModelBody(io.RawIOBase):
    def __init__(self, exchange: Exchange) -> None:
        self._exchange, self._rest = exchange, b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._rest or self._exchange.read_blocking()
        chunk, self._rest = chunk[: len(buffer)], chunk[len(buffer) :]
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def close(self) -> None:
        self._exchange.close()
        super().close()


def _exchange(
    method: str, url: str, headers: Any, body: bytes, timeout: object, follows: bool
) -> tuple[Json, IO[bytes]]:
    if not model_requests.is_for_model(method, url, body):
        request = describe_request(method, url, headers.items(), body, timeout, follows)
        answer = page.use_blocking("network", request)
        return answer, io.BytesIO(base64.b64decode(answer["body"]))
    exchange = Exchange(url, model_requests.as_pairs(headers.items()), body, is_blocking=True)
    status, pairs = exchange.head_blocking()
    reason = import_module("http.client").responses.get(status, "")
    answer = {"status": status, "statusText": reason, "headers": pairs, "url": url, "redirected": False}
    return answer, io.BufferedReader(_ModelBody(exchange))


def is_timeout(refusal: Refusal) -> bool:
    return bool(refusal.failure["code"] == "stalled")


def _is_unanswered(refusal: Refusal) -> bool:
    return is_timeout(refusal) or "no readable answer" in str(refusal)


def connect_requests(requests: Any) -> None:
    urllib3 = import_module("urllib3")
    send_in_session = requests.Session.send

    class ArrivingResponse(urllib3.HTTPResponse):  # type: ignore[misc, name-defined]
        def stream(self, amt: int | None = None, decode_content: bool | None = None) -> Iterator[bytes]:
            """Gives each chunk as it comes, as for a chunked response, and does not wait to fill `amt`."""
            while chunk := self.read1(amt, decode_content):
                yield chunk

    def session_send(session: Any, request: Any, **options: Any) -> Any:
        """An adapter is not told about redirects, which the browser follows before the session could."""
        request.follows = options.get("allow_redirects", True) and session.max_redirects >= BROWSER_REDIRECTS
        response = send_in_session(session, request, **options)
        if getattr(response.raw, "redirected", False):
            response.history = _HiddenHistory()
        return response

    def attempt(request: Any, timeout: object) -> Any:
        follows = bool(getattr(request, "follows", False))
        sent = _as_bytes(request.body)
        answer, body = _exchange(request.method, request.url, request.headers, sent, timeout, follows)
        raw = (urllib3.HTTPResponse if isinstance(body, io.BytesIO) else ArrivingResponse)(
            body, answer["headers"], answer["status"], reason=answer["statusText"], preload_content=False
        )
        raw.url, raw.redirected = answer["url"], answer["redirected"]
        return raw

    def with_retries(request: Any, timeout: object, retry: Any) -> Any:
        """urllib3's own `Retry` decides, as it does in a connection pool."""
        while True:
            try:
                raw = attempt(request, timeout)
            except Refusal as refusal:
                if not _is_unanswered(refusal):
                    raise
                try:
                    retry = retry.increment(request.method, error=urllib3.exceptions.ProtocolError())
                except urllib3.exceptions.HTTPError:
                    raise refusal from None
                retry.sleep()
                continue
            if not retry.is_retry(request.method, raw.status, "Retry-After" in raw.headers):
                return raw
            try:
                retry = retry.increment(request.method, request.url, response=raw)
            except urllib3.exceptions.MaxRetryError as error:
                if retry.raise_on_status:
                    raise requests.exceptions.RetryError(error.reason, request=request) from None
                return raw
            retry.sleep(raw)

    def send(
        adapter: Any,
        request: Any,
        stream: bool = False,
        timeout: object = None,
        verify: object = True,
        cert: object = None,
        proxies: object = None,
    ) -> Any:
        if requests.utils.select_proxy(request.url, proxies):
            raise requests.exceptions.ProxyError(unavailable("proxies"), request=request)
        if request.url.startswith("https:") and (cert or (verify and verify is not True)):
            option = "cert" if cert else "a CA bundle in verify"
            raise requests.exceptions.SSLError(unavailable(option), request=request)
        try:
            raw = with_retries(request, timeout, adapter.max_retries)
        except Refusal as refusal:
            kind = requests.ReadTimeout if is_timeout(refusal) else requests.ConnectionError
            raise kind(str(refusal), request=request) from refusal
        except BrokenConnection as error:
            raise requests.ConnectionError(str(error), request=request) from None
        response = adapter.build_response(request, raw)
        response.url = raw.url
        return response

    requests.Session.send = session_send
    requests.adapters.HTTPAdapter.send = send


def connect_urllib(_: object) -> None:
    import http.client
    import urllib.error
    import urllib.request
    import urllib.response

    class Response(urllib.response.addinfourl):
        """With the members of `http.client.HTTPResponse` that scripts use."""

        msg = reason = ""

        def getheader(self, name: str, default: str | None = None) -> str | None:
            return self.headers.get(name, default)

        def getheaders(self) -> list[tuple[str, str]]:
            return list(self.headers.items())

    def open_url(handler: Any, request: urllib.request.Request) -> Response:
        if request.has_proxy() or getattr(request, "_tunnel_host", None):
            raise urllib.error.URLError(unavailable("a proxy"))
        if has_own_certificates(getattr(handler, "_context", None)):
            raise urllib.error.URLError(unavailable("the certificates in context"))
        # A redirect handler of the code's own would never be asked, so then none is followed.
        follows = any(type(each) is urllib.request.HTTPRedirectHandler for each in handler.parent.handlers)
        sent = dict(request.header_items())
        try:
            answer, body = _exchange(
                request.get_method(),
                request.full_url,
                sent,
                _as_bytes(request.data),
                request.timeout,
                follows,
            )
        except Refusal as refusal:
            reason = TimeoutError(str(refusal)) if is_timeout(refusal) else refusal
            raise urllib.error.URLError(reason) from refusal
        except BrokenConnection as error:
            raise urllib.error.URLError(error) from None
        headers = http.client.HTTPMessage()
        for name, value in answer["headers"]:
            headers[name] = value
        response = Response(body, headers, answer["url"], answer["status"])
        response.msg = response.reason = answer["statusText"]
        return response

    for handler, scheme in [(urllib.request.HTTPHandler, "http"), (urllib.request.HTTPSHandler, "https")]:
        setattr(handler, f"{scheme}_open", open_url)
        setattr(handler, f"{scheme}_request", urllib.request.AbstractHTTPHandler.do_request_)
