"""Most tutorials are written for version 1 of `mcp`. This runs them on version 2, and says so."""

import json
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from toolglass import failures, page
from toolglass.page import Json

_OLD, _TODAY = "mcp.server.fastmcp", "mcp.server.mcpserver"

#: Version 2 takes these in `run`. They only concern a port, and there is none here.
_HTTP_SETTINGS = {
    "event_store",
    "host",
    "json_response",
    "message_path",
    "mount_path",
    "port",
    "retry_interval",
    "sse_path",
    "stateless_http",
    "streamable_http_path",
    "transport_security",
}

#: The page uses only a server's tools.
_UNUSED_DECORATORS = [
    "get_prompt",
    "list_prompts",
    "list_resource_templates",
    "list_resources",
    "read_resource",
]

_request_context: ContextVar[object] = ContextVar("request_context")


def _say(old: str, today: str) -> None:
    if page.current.get(None):
        page.notify("mcp-version-1", old, today)


@cache
def _fast_mcp() -> type:
    server: Any = import_module(_TODAY).MCPServer
    errors: Any = import_module(f"{_TODAY}.exceptions")

    class FastMCP(server):  # type: ignore[misc]
        def __init__(self, name: str | None = None, instructions: str | None = None, **options: Any) -> None:
            # Version 2 only warns of `dependencies`, which were for an installer.
            kept = {key: options[key] for key in options.keys() - _HTTP_SETTINGS - {"dependencies"}}
            super().__init__(name, instructions=instructions, **kept)

        async def call_tool(self, *args: Any, **kwargs: Any) -> Any:
            try:
                return await super().call_tool(*args, **kwargs)
            except errors.UnexpectedToolError as error:
                # Version 2 keeps an exception's text from the model.
                raise errors.ToolError(f"{error}: {error.__cause__}") from error.__cause__

    return FastMCP


@cache
def _mcp_error() -> type:
    error: Any = import_module("mcp").MCPError

    class McpError(error):  # type: ignore[misc]
        def __init__(self, data: Any) -> None:
            super().__init__(data.code, data.message, data.data)

    return McpError


@asynccontextmanager
async def _http_client(url: str, *args: object, **options: object) -> AsyncIterator[Any]:
    async with import_module("mcp.client.streamable_http").streamable_http_client(url) as (read, write):
        # The third gives the session's id, which only the page has.
        yield read, write, lambda: None


#: What each is called today, and what makes it.
_RENAMED: dict[str, tuple[str, Callable[[], object]]] = {
    "FastMCP": (f"{_TODAY}.MCPServer", _fast_mcp),
    "McpError": ("mcp.MCPError", _mcp_error),
    "streamablehttp_client": ("streamable_http_client", lambda: _http_client),
}


def is_old(name: str, wanted: Sequence[str]) -> bool:
    if not wanted or name.partition(".")[0] != "mcp":
        return False
    return f"{name}.".startswith(f"{_OLD}.") or not _RENAMED.keys().isdisjoint(wanted)


def module_for(name: str, wanted: Sequence[str]) -> ModuleType:
    today = __import__(name.replace(_OLD, _TODAY), fromlist=[each for each in wanted if each not in _RENAMED])
    module = ModuleType(name)
    vars(module).update(vars(today))
    for old in _RENAMED.keys() & wanted:
        new, make = _RENAMED[old]
        setattr(module, old, make())
        _say(old, new)
    return module


def _list_tools(server: Any) -> Callable[[Any], Any]:
    types = import_module("mcp_types")

    def register(function: Any) -> Any:
        async def handle(_context: object, _params: object) -> Any:
            listed = await function()
            return (
                listed if isinstance(listed, types.ListToolsResult) else types.ListToolsResult(tools=listed)
            )

        server.add_request_handler("tools/list", types.PaginatedRequestParams, handle)
        return function

    _say("@server.list_tools()", "Server(on_list_tools=…, on_call_tool=…)")
    return register


def _call_tool(server: Any, *, validate_input: bool = True) -> Callable[[Any], Any]:
    types, jsonschema = import_module("mcp_types"), import_module("jsonschema")

    def text(said: str) -> list[Json]:
        return [{"type": "text", "text": said}]

    async def result_of(function: Any, context: object, name: str, arguments: Json) -> Any:
        listing = server.get_request_handler("tools/list")
        for tool in (await listing.handler(context, None)).tools if listing and validate_input else ():
            if tool.name == name:
                try:
                    jsonschema.validate(arguments, tool.input_schema)
                except jsonschema.ValidationError as error:
                    raise ValueError(f"Input validation error: {error.message}") from None
        result = await function(name, arguments)
        if isinstance(result, types.CallToolResult):
            return result
        if isinstance(result, dict):
            result = text(json.dumps(result, indent=2)), result
        content, structured = result if isinstance(result, tuple) and len(result) == 2 else (result, None)
        return types.CallToolResult(content=list(content), structured_content=structured)

    def register(function: Any) -> Any:
        async def handle(context: object, params: Any) -> Any:
            _request_context.set(context)
            try:
                return await result_of(function, context, params.name, params.arguments or {})
            except Exception as error:
                return types.CallToolResult(content=text(str(error)), is_error=True)

        server.add_request_handler("tools/call", types.CallToolRequestParams, handle)
        return function

    return register


def add_decorators(server: Any) -> None:
    server.list_tools, server.call_tool = _list_tools, _call_tool
    server.request_context = property(lambda _server: _request_context.get())
    for name in _UNUSED_DECORATORS:
        setattr(server, name, lambda _server: lambda function: function)


def add_old_fields(types: Any) -> None:
    """Only for the user's own lines: a package may tell the versions apart by such a field."""
    missing = types.Tool.__getattr__

    def old_field(model: Any, name: str) -> Any:
        today = next((key for key, field in type(model).model_fields.items() if field.alias == name), None)
        if not (today and failures.is_users(sys._getframe(1).f_code.co_filename)):
            return missing(model, name)
        _say(name, today)
        return getattr(model, today)

    for kind in (types.Tool, types.CallToolResult, types.ImageContent):
        kind.__getattr__ = old_field
