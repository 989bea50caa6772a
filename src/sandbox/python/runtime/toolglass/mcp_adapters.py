"""What must change in the MCP SDKs, since a page has no pipes and no ports."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import wraps
from importlib import import_module
from typing import Any

from toolglass import mcp_version_1

#: Both of the streams that `stdio_server` gives.
_STDIO = object()


def _start(server: object, *args: object, **kwargs: object) -> None:
    import_module("toolglass.mcp_servers").start(server)


async def _start_async(server: object, *args: object, **kwargs: object) -> None:
    _start(server)


def _mcp_server(module: Any) -> None:
    module.MCPServer.run = _start
    for name in ("run_stdio_async", "run_sse_async", "run_streamable_http_async"):
        setattr(module.MCPServer, name, _start_async)


def _fast_mcp(module: Any) -> None:
    module.FastMCP.run = _start
    for name in ("run_async", "run_stdio_async", "run_http_async"):
        setattr(module.FastMCP, name, _start_async)


def _low_level_server(module: Any) -> None:
    run = module.Server.run

    @wraps(run)
    async def run_unless_stdio(server: object, read_stream: object, *args: Any, **kwargs: Any) -> None:
        await (_start_async if read_stream is _STDIO else run)(server, read_stream, *args, **kwargs)

    module.Server.run = run_unless_stdio
    mcp_version_1.add_decorators(module.Server)


def _stdio_server(module: Any) -> None:
    @asynccontextmanager
    async def stdio_server() -> AsyncIterator[tuple[object, object]]:
        yield _STDIO, _STDIO

    module.stdio_server = stdio_server


def _stdio_client(module: Any) -> None:
    def stdio_client(server: object, errlog: object = None) -> Any:
        return import_module("toolglass.mcp_relay").streams_to(server)

    module.stdio_client = stdio_client


def _http_client(name: str) -> Callable[[Any], None]:
    def client(url: str, *args: object, **options: object) -> Any:
        return import_module("toolglass.mcp_relay").streams_to(url)

    return lambda module: setattr(module, name, client)


def _langchain_adapter(module: Any) -> None:
    import_module("toolglass.mcp_relay").connect_adapter(module.MCPAdapter)


ADAPTERS: dict[str, Callable[[Any], None]] = {
    "fastmcp.server.server": _fast_mcp,
    "langchain.mcp.adapter": _langchain_adapter,
    "mcp.client.sse": _http_client("sse_client"),
    "mcp.client.stdio": _stdio_client,
    "mcp.client.streamable_http": _http_client("streamable_http_client"),
    "mcp.server.lowlevel.server": _low_level_server,
    "mcp.server.mcpserver.server": _mcp_server,
    "mcp.server.stdio": _stdio_server,
    "mcp_types": mcp_version_1.add_old_fields,
}
