"""httpx and httpx2 are real down to their default transports, which ask the page."""

import base64
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any

from toolglass import model_requests, network, page
from toolglass.model_requests import BrokenConnection, Exchange
from toolglass.page import Json, Refusal

#: In a request's `extensions`: whether its client would follow a redirect.
_FOLLOWS = "toolglass_follows"


def _unhonoured(verify: object, cert: object, proxy: object) -> str | None:
    if proxy:
        return "a proxy"
    if cert or isinstance(verify, str) or network.has_own_certificates(verify):
        return "your own certificates"
    return None


def connect(httpx: Any) -> None:
    @contextmanager
    def own_errors(request: Any, broken: type[Any]) -> Iterator[None]:
        try:
            yield
        except BrokenConnection as error:
            raise broken(str(error), request=request) from None
        except Refusal as refusal:
            kind = httpx.ReadTimeout if network.is_timeout(refusal) else httpx.ConnectError
            raise kind(str(refusal), request=request) from refusal

    class Body(httpx.SyncByteStream, httpx.AsyncByteStream):  # type: ignore[misc]
        def __init__(self, exchange: Exchange, request: Any) -> None:
            self._exchange, self._request = exchange, request

        def __iter__(self) -> Iterator[bytes]:
            with own_errors(self._request, httpx.ReadError):
                yield from self._exchange

        async def __aiter__(self) -> AsyncIterator[bytes]:
            with own_errors(self._request, httpx.ReadError):
                async for chunk in self._exchange:
                    yield chunk

        def close(self) -> None:
            self._exchange.close()

        async def aclose(self) -> None:
            self._exchange.close()

    def to_model(request: Any, *, is_blocking: bool) -> Exchange | None:
        if not model_requests.is_for_model(request.method, str(request.url), request.content):
            return None
        request.url = httpx.URL(model_requests.absolute(str(request.url)))
        headers = model_requests.as_pairs(request.headers.raw)
        return Exchange(str(request.url), headers, request.content, is_blocking=is_blocking)

    def from_model(exchange: Exchange, request: Any, status: int, headers: model_requests.Headers) -> Any:
        return httpx.Response(status, headers=headers, stream=Body(exchange, request))

    def to_host(transport: Any, request: Any) -> Json:
        if request.url.scheme not in ("http", "https"):
            message = "Request URL is missing an 'http://' or 'https://' protocol."
            raise httpx.UnsupportedProtocol(message, request=request)
        if transport.unhonoured:
            raise httpx.ConnectError(network.unavailable(transport.unhonoured), request=request)
        limits = request.extensions.get("timeout", {})
        return network.describe_request(
            request.method,
            str(request.url),
            request.headers.raw,
            request.content,
            (limits.get("connect"), limits.get("read")),
            request.extensions.get(_FOLLOWS, False),
        )

    def from_host(request: Any, answer: Json) -> Any:
        if answer["redirected"]:
            request.url = httpx.URL(answer["url"])
        return httpx.Response(
            answer["status"],
            headers=answer["headers"],
            stream=httpx.ByteStream(base64.b64decode(answer["body"])),
            extensions={"reason_phrase": answer["statusText"].encode()},
        )

    class Transport:
        def __init__(
            self, verify: object = True, cert: object = None, *_: object, proxy: object = None, **__: object
        ) -> None:
            self.unhonoured = _unhonoured(verify, cert, proxy)

        def handle_request(self, request: Any) -> Any:
            request.read()
            with own_errors(request, httpx.ConnectError):
                if exchange := to_model(request, is_blocking=True):
                    return from_model(exchange, request, *exchange.head_blocking())
                return from_host(request, page.use_blocking("network", to_host(self, request)))

        async def handle_async_request(self, request: Any) -> Any:
            await request.aread()
            with own_errors(request, httpx.ConnectError):
                if exchange := to_model(request, is_blocking=False):
                    return from_model(exchange, request, *await exchange.head())
                return from_host(request, await page.use("network", to_host(self, request)))

    # In place, since the clients and any subclass already hold these classes.
    for kind, base, handler in [
        (httpx.HTTPTransport, httpx.BaseTransport, "handle_request"),
        (httpx.AsyncHTTPTransport, httpx.AsyncBaseTransport, "handle_async_request"),
    ]:
        for name in ("__enter__", "__exit__", "close", "__aenter__", "__aexit__", "aclose"):
            if hasattr(base, name):
                setattr(kind, name, getattr(base, name))
        for name in ("__init__", handler):
            setattr(kind, name, getattr(Transport, name))

    _tell_of_redirects(httpx.Client)
    _tell_of_redirects(httpx.AsyncClient)
    _take_any_key(httpx._models)
    httpx.create_ssl_context = _create_ssl_context


def _create_ssl_context(verify: Any = True, cert: Any = None, trust_env: bool = True) -> Any:
    """The browser is what checks certificates. This keeps only what `_unhonoured` looks for."""
    if isinstance(verify, ssl.SSLContext):
        return verify
    context = ssl.create_default_context(cafile=verify if isinstance(verify, str) else None)
    if cert:
        context.load_cert_chain(*([cert] if isinstance(cert, str) else cert))
    return context


def _tell_of_redirects(client: Any) -> None:
    """A transport is not told about redirects, which the browser follows before the client could."""
    send = client._send_handling_redirects

    def telling(self: Any, request: Any, follow_redirects: bool, *args: Any, **kwargs: Any) -> Any:
        request.extensions[_FOLLOWS] = follow_redirects and self.max_redirects >= network.BROWSER_REDIRECTS
        return send(self, request, follow_redirects, *args, **kwargs)

    client._send_handling_redirects = telling


def _take_any_key(models: Any) -> None:
    """A tutorial's key is often "你的密钥", which ASCII cannot hold. The page sends its own."""
    normalize = models._normalize_header_value
    models._normalize_header_value = lambda value, encoding=None: normalize(
        value, "utf-8" if encoding in (None, "ascii") else encoding
    )
