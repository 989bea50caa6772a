"""The MCP servers that the page lends to a script. `features/mcp/script-calls.ts` answers."""

from collections.abc import Mapping
from typing import Any

from langchain_core.tools import StructuredTool

from toolglass import page
from toolglass.page import Json


class McpTool(StructuredTool):
    """The page lists these itself, so they are not among a file's tools."""


def command_of(config: Any) -> list[str]:
    """The words that would start a server, from an entry of a config or from an SDK's object for one."""
    fields = config if isinstance(config, Mapping) else getattr(config, "__dict__", {})
    return [str(word) for word in [fields.get("command"), *(fields.get("args") or [])] if word]


async def listed(names: list[str], commands: dict[str, list[str]]) -> list[Json]:
    """The `tools` of an `McpListing` in `protocol.ts`."""
    try:
        listing = await page.use("mcp", {"list": names, "commands": commands})
    except page.Refusal as refusal:
        if refusal.failure["code"] != "not-in-call":
            raise
        # The file is only being loaded. An empty list would break the lines that pick a tool from it.
        raise page.OnlyInScripts("capability") from None
    for notice in listing["notices"]:
        page.notify(notice["notice"], notice["subject"], notice["detail"])
    return list(listing["tools"])


async def respond(entry: Json | None, name: str, arguments: Json | None) -> Json:
    """The `result` or the `error` of a call to a tool that `listed` gave, or to one that it did not."""
    if not entry:
        return {"result": {"content": [{"type": "text", "text": f"Unknown tool: {name}"}], "isError": True}}
    response: Json = await page.use("mcp", {"call": entry["id"], "args": arguments or {}})
    return response
