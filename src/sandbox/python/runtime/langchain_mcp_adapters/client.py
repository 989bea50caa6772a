from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import groupby
from typing import Any, NoReturn

from langchain_core.tools import BaseTool

from langchain_mcp_adapters.callbacks import Callbacks
from langchain_mcp_adapters.interceptors import ToolCallInterceptor
from langchain_mcp_adapters.sessions import Session
from langchain_mcp_adapters.tools import load_mcp_tools
from toolglass import mcp_tools
from toolglass.page import Json


class MultiServerMCPClient:
    """Its config chooses no address: code from a link must not decide what the page connects to."""

    def __init__(
        self,
        connections: dict[str, Any] | None = None,
        *,
        callbacks: Callbacks | None = None,
        tool_interceptors: list[ToolCallInterceptor] | None = None,
        tool_name_prefix: bool = False,
        handle_tool_errors: bool = True,
    ) -> None:
        self.connections = connections or {}
        self.callbacks = callbacks
        self.tool_interceptors = tool_interceptors or []
        self.tool_name_prefix = tool_name_prefix
        self.handle_tool_errors = handle_tool_errors

    async def _listed(self, server_name: str | None) -> list[Json]:
        commands = {name: mcp_tools.command_of(config) for name, config in self.connections.items()}
        return await mcp_tools.listed([server_name] if server_name else [], commands)

    async def get_tools(self, *, server_name: str | None = None) -> list[BaseTool]:
        tools: list[BaseTool] = []
        for server, entries in groupby(await self._listed(server_name), lambda entry: entry["server"]):
            tools += await load_mcp_tools(
                Session(list(entries)),
                server_name=server,
                callbacks=self.callbacks,
                tool_interceptors=self.tool_interceptors,
                tool_name_prefix=self.tool_name_prefix,
                handle_tool_errors=self.handle_tool_errors,
            )
        return tools

    @asynccontextmanager
    async def session(self, server_name: str, *, auto_initialize: bool = True) -> AsyncIterator[Session]:
        yield Session(await self._listed(server_name))

    async def _only_tools(self, *args: object, **kwargs: object) -> NoReturn:
        raise NotImplementedError("Toolglass serves an MCP server's tools, and nothing else of it.")

    get_prompt = get_resources = get_server_info = _only_tools

    async def __aenter__(self) -> NoReturn:
        raise NotImplementedError(
            "Since langchain-mcp-adapters 0.1, the client is not used with `async with`. "
            "Write `client = MultiServerMCPClient(...)` and `tools = await client.get_tools()`."
        )

    async def __aexit__(self, *error: object) -> None:
        """Python looks for this before it calls `__aenter__`."""
