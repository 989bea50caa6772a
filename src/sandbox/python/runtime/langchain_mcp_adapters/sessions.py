"""As much of version 1's `ClientSession` as tools need. Results have that version's camel-case fields."""

from types import SimpleNamespace
from typing import Any

from toolglass import mcp_tools
from toolglass.page import Json

Connection = SSEConnection = StdioConnection = StreamableHttpConnection = WebsocketConnection = dict


class McpError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.error = SimpleNamespace(**error)


def _block(fields: Json) -> SimpleNamespace:
    resource = {"resource": SimpleNamespace(**fields["resource"])} if "resource" in fields else {}
    return SimpleNamespace(**{**fields, **resource})


class Session:
    def __init__(self, listed: list[Json]) -> None:
        self._listed = {entry["tool"]["name"]: entry for entry in listed}

    async def initialize(self) -> None:
        """The page has done so."""

    async def list_tools(self) -> SimpleNamespace:
        absent = {"description": None, "annotations": None}
        tools = [SimpleNamespace(**{**absent, **entry["tool"]}) for entry in self._listed.values()]
        return SimpleNamespace(tools=tools, nextCursor=None)

    async def call_tool(self, name: str, arguments: Json | None = None) -> Any:
        response = await mcp_tools.respond(self._listed.get(name), name, arguments)
        if "error" in response:
            raise McpError(response["error"])
        result = response["result"]
        return SimpleNamespace(
            content=[_block(block) for block in result.get("content", [])],
            structuredContent=result.get("structuredContent"),
            isError=result.get("isError", False),
            meta=result.get("_meta"),
        )
