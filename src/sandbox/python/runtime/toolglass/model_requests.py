"""A request to a model goes to the page, whatever its host and whichever client sends it."""

import json
from collections.abc import AsyncIterator, Iterable, Iterator

from pyodide.ffi import can_run_sync

from toolglass import environment, page, scenes, site
from toolglass.event_loop import block_on
from toolglass.page import Json

Headers = list[tuple[str, str]]

#: The page hands over text, so these would describe other bytes.
_WIRE_HEADERS = ("content-encoding", "content-length", "transfer-encoding")


class BrokenConnection(ConnectionError):
    """Each client turns it into its own error."""


def absolute(url: str) -> str:
    """Where a base URL belongs, a tutorial may have "your-url-here". The page ignores the host anyway."""
    if url.lower().startswith(("http://", "https://")):
        return url
    return f"{environment.NOWHERE}/{url.rpartition('://')[2].lstrip('/')}"


def is_for_model(method: str, url: str, body: bytes) -> bool:
    listener = page.current.get(None)
    return bool(listener and listener.isForModel(method, absolute(url), body.decode(errors="replace")))


def _as_text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def as_pairs(headers: Iterable[tuple[object, object]]) -> Headers:
    return [(_as_text(name), _as_text(value)) for name, value in headers]


class Exchange:
    """One request and its response. It has no timeout, since a person may be the one who answers."""

    def __init__(self, url: str, headers: Headers, body: bytes, *, is_blocking: bool) -> None:
        post = {"url": absolute(url), "headers": headers, "body": body.decode(errors="replace")}
        scenes.remember(body)
        page.require_script("model", post)
        if is_blocking and not can_run_sync():
            raise page.CannotWait
        page.flush()
        self._line = page.current.get().post(json.dumps({"kind": "model", **post, "site": site.current()}))
        self._is_over = False

    def close(self) -> None:
        """Withdraws the request, unless its response is complete."""
        if not self._is_over:
            self._is_over = True
            self._line.withdraw()

    async def _next(self) -> Json:
        try:
            part: Json = json.loads(await self._line.next())
        except BaseException:
            self.close()
            raise
        self._is_over = self._is_over or part["kind"] not in ("head", "text")
        if part["kind"] == "failure":
            raise BrokenConnection(part["text"])
        return part

    async def head(self) -> tuple[int, Headers]:
        part = await self._next()
        if part["kind"] != "head":
            raise BrokenConnection(part["text"] or "The page closed the connection with no response.")
        headers = [(name, value) for name, value in part["headers"] if name.lower() not in _WIRE_HEADERS]
        return part["status"], headers

    async def _read(self) -> bytes:
        """The next chunk, which is empty only at the end."""
        while not self._is_over:
            if text := (await self._next())["text"]:
                return str(text).encode(errors="replace")
        return b""

    def head_blocking(self) -> tuple[int, Headers]:
        return block_on(self.head())

    def read_blocking(self) -> bytes:
        return block_on(self._read())

    def __iter__(self) -> Iterator[bytes]:
        return iter(self.read_blocking, b"")

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while chunk := await self._read():
            yield chunk
