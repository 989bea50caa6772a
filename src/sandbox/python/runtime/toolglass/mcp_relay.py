"""A real server that passes everything on to the page, for the real clients of `mcp` and `langchain.mcp`."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import wraps
from os import PathLike
from typing import Any

from mcp import MCPError
from mcp.client._memory import InMemoryTransport
from mcp.server import MCPServer
from mcp_types import CallToolResult, Tool

from toolglass import mcp_tools
from toolglass.page import Json


class Relay(MCPServer):  # type: ignore[misc]
    def __init__(self, commands: dict[str, list[str]], *, is_prefixed: bool = False) -> None:
        super().__init__("toolglass", log_level=None)
        self._commands, self._is_prefixed = commands, is_prefixed
        self._listed: dict[str, Json] = {}

    async def fetch(self) -> None:
        """In the script's own task, where being only loaded can stop it."""
        self._listed = {}
        for entry in await mcp_tools.listed([], self._commands):
            name = entry["tool"]["name"]
            # At home this client would have one server. Here two may have the same tool.
            is_prefixed = self._is_prefixed or name in self._listed
            self._listed[f"{entry['server']}_{name}" if is_prefixed else name] = entry

    async def list_tools(self) -> list[Tool]:
        return [Tool.model_validate({**entry["tool"], "name": name}) for name, entry in self._listed.items()]

    async def call_tool(self, name: str, arguments: Json, *args: Any, **kwargs: Any) -> CallToolResult:
        response = await mcp_tools.respond(self._listed.get(name), name, arguments)
        if "error" in response:
            raise MCPError(**response["error"])
        return CallToolResult.model_validate({"content": [], **response["result"]})


@asynccontextmanager
async def streams_to(parameters: object) -> AsyncIterator[Any]:
    """In place of starting a program, or of connecting to an address that the script chose."""
    relay = Relay({"": mcp_tools.command_of(parameters)})
    await relay.fetch()
    async with InMemoryTransport(relay) as streams:
        yield streams


def _relay_for(target: Any) -> Relay | None:
    """Nothing for a server that is an object in the script, which needs no connection."""
    from fastmcp import Client, FastMCP
    from fastmcp.client.group import ClientGroup
    from fastmcp.client.transports import FastMCPTransport

    def reached(each: Any) -> Any:
        return each.transport if isinstance(each, Client) else each

    is_group = isinstance(target, ClientGroup)
    config = getattr(reached(target), "config", target)
    if is_group:
        servers = {name: reached(client) for name, client in target.clients.items()}
    elif isinstance(config, Mapping):
        servers = dict(config.get("mcpServers", config))
    else:
        servers = getattr(config, "mcpServers", {"": reached(target)})
    if all(isinstance(each, (FastMCP, MCPServer, FastMCPTransport)) for each in servers.values()):
        return None
    commands = {
        name: [str(each)] if isinstance(each, PathLike) else mcp_tools.command_of(each)
        for name, each in servers.items()
    }
    return Relay(commands, is_prefixed=is_group or len(servers) > 1)


def connect_adapter(adapter: Any) -> None:
    """A target chooses no address: code from a link must not decide what the page connects to."""
    init, enter, list_tools = adapter.__init__, adapter.__aenter__, adapter.list_tools

    @wraps(init)
    def relayed_init(self: Any, target: object) -> None:
        if isinstance(target, str):
            # Only for its check of the address.
            init(self, target)
        self._relay = _relay_for(target)
        init(self, self._relay or target)

    @wraps(enter)
    async def fetching_enter(self: Any) -> Any:
        if self._relay and not self.client.is_connected():
            await self._relay.fetch()
        return await enter(self)

    @wraps(list_tools)
    async def lent_tools(self: Any, **options: Any) -> Any:
        tools = await list_tools(self, **options)
        for tool in tools if self._relay else ():
            tool.__class__ = mcp_tools.McpTool
        return tools

    adapter.__init__, adapter.__aenter__, adapter.list_tools = relayed_init, fetching_enter, lent_tools
