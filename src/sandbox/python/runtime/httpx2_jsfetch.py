"""In a browser, httpx2 takes its transports from this module. `httpx_transport.py` fills them in."""

from httpx2._transports.base import AsyncBaseTransport, BaseTransport


class JavascriptFetchTransport(BaseTransport):
    pass


class AsyncJavascriptFetchTransport(AsyncBaseTransport):
    pass
