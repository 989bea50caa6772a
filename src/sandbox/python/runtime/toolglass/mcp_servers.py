"""The tools of the MCP servers that files make. The SDK's own client calls them, in memory."""

import ast
import asyncio
import json
import sys
from functools import partial
from typing import Any

from toolglass import failures, outcomes, page, user_code
from toolglass.definitions import Definition
from toolglass.page import Json
from toolglass.user_code import Place, Trees
from toolglass.workspace import File

_LOW_LEVEL = ("mcp.server.lowlevel.server", "Server")
_MCP_SERVER = ("mcp.server.mcpserver.server", "MCPServer")
_FAST_MCP = ("fastmcp.server.server", "FastMCP")
_MAX_PAGES = 100

#: Those that the files have told to run, which a function may have kept to itself.
_started: list[Any] = []
_connections: list["_Connection"] = []


def _is(value: object, kind: tuple[str, str]) -> bool:
    module, name = kind
    return getattr(sys.modules.get(module), name, None) in type(value).__mro__


def start(server: object) -> None:
    """In place of a server's `run`, which would wait for ever on a pipe or a port."""
    _started.append(server)
    page.notify("mcp-server-file")


def forget() -> None:
    _started.clear()
    while _connections:
        _connections.pop().close()


def _fields(model: Any) -> Json:
    fields: Json = json.loads(model.model_dump_json(by_alias=True, exclude_none=True))
    return fields


async def _print_log(message: Any) -> None:
    print(message.data)


def _client(server: Any) -> Any:
    if _is(server, _FAST_MCP):
        return sys.modules["fastmcp"].Client(server)
    return sys.modules["mcp"].Client(server, logging_callback=_print_log, log_level="debug")


class _Connection:
    """Opens at the first call and lasts until the next edit, so that a lifespan's state does too."""

    def __init__(self, server: Any) -> None:
        self._server = server
        self._client: asyncio.Future[Any] | None = None
        self._closing = asyncio.Event()

    async def _hold(self, opened: asyncio.Future[Any]) -> None:
        # A client must be left by the task that entered it.
        try:
            async with _client(self._server) as client:
                opened.set_result(client)
                await self._closing.wait()
        except BaseException as error:
            self._client = None
            if not opened.done():
                opened.set_exception(error)

    def close(self) -> None:
        self._closing.set()

    async def call(self, name: str, args: Json, _call_id: str) -> outcomes.McpResult:
        if not self._client:
            self._client = asyncio.Future()
            self._holding = asyncio.ensure_future(self._hold(self._client))
        client = await self._client
        try:
            result = _fields(await getattr(client, "call_tool_mcp", client.call_tool)(name, args))
        except sys.modules["mcp"].MCPError as error:
            result = {"content": [{"type": "text", "text": str(error)}], "isError": True}
        return outcomes.McpResult(self._server.name, result)


async def _listed(server: Any) -> list[tuple[Any, object]]:
    """Each tool and its function. Where it can, this skips the lifespan, which may need the network."""
    if _is(server, _FAST_MCP):
        return [(tool.to_mcp_tool(), getattr(tool, "fn", None)) for tool in await server.list_tools()]
    if _is(server, _MCP_SERVER):
        find = server._tool_manager.get_tool
        return [(tool, getattr(find(tool.name), "fn", None)) for tool in await server.list_tools()]
    if not server.get_request_handler("tools/list"):
        return []
    tools: list[tuple[Any, object]] = []
    cursor = None
    async with _client(server) as client:
        for _ in range(_MAX_PAGES):
            listing = await client.list_tools(cursor=cursor)
            tools += [(tool, None) for tool in listing.tools]
            if not (cursor := listing.next_cursor):
                return tools
    raise RuntimeError(f"The list of {server.name}'s tools has no end.")


def _naming_place(name: str, trees: Trees) -> Place | None:
    """The `Tool(name=...)` of a low-level server."""
    for file, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and any(
                word.arg == "name" and getattr(word.value, "value", None) == name for word in node.keywords
            ):
                return Place(file, node)
    return None


async def _definitions_of(server: Any, file: str, trees: Trees) -> list[Definition]:
    _connections.append(connection := _Connection(server))
    found = []
    for tool, function in await _listed(server):
        fields = _fields(tool)
        place = user_code.function_place(function, trees) or _naming_place(tool.name, trees)
        spec: Json = {key: fields[key] for key in ("name", "description") if key in fields}
        # OpenAI refuses an object without `properties`.
        spec["parameters"] = {**tool.input_schema, "properties": tool.input_schema.get("properties", {})}
        description: Json = {
            "spec": spec,
            "returnDirect": False,
            "origin": {"form": "object", "library": "MCP"},
            **(place.as_json() if place else {"location": {"file": file, "line": 1}, "endLine": 1}),
        }
        found.append(Definition(tool, None, description, run=partial(connection.call, tool.name)))
    return found


def _is_mounted(server: Any) -> bool:
    """Its tools are then among those of the FastMCP server that it is mounted on."""
    return _is(server, _FAST_MCP) and bool(server._live_parents())


async def find_tools(files: list[File]) -> tuple[list[Definition], list[Json]]:
    if "mcp" not in sys.modules:
        return [], []
    run = [file for file in files if file.module]
    values = [(value, file.name) for file in run for value in vars(file.module).values()]
    servers = {
        id(value): (value, file)
        for value, file in [*((server, run[0].name) for server in _started if run), *values]
        if any(_is(value, kind) for kind in (_LOW_LEVEL, _MCP_SERVER, _FAST_MCP)) and not _is_mounted(value)
    }
    _started.clear()
    trees = {file.name: file.tree for file in files}
    found, problems = [], []
    for server, file in servers.values():
        try:
            found += await _definitions_of(server, file, {file: trees[file], **trees})
        except Exception as error:
            problems.append({"location": {"file": file, "line": 1}, **failures.describe(error)})
    return found, problems


def joined(own: list[Definition], served: list[Definition]) -> list[Definition]:
    """`langchain.mcp` may have made LangChain tools of a file's own server, which are the same tools."""
    names = {each.name for each in served}
    return [
        *(
            each
            for each in own
            if not (each.name in names and each.tool and "mcp" in (each.tool.metadata or {}))
        ),
        *served,
    ]
