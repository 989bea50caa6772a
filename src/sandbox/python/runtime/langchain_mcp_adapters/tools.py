import warnings
from functools import partial
from typing import Annotated, Any, TypedDict

from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.tools import BaseTool, InjectedToolArg

from langchain_mcp_adapters._content import content_and_artifact, error_content, fields_of
from langchain_mcp_adapters.interceptors import Handler, MCPToolCallRequest, ToolCallInterceptor
from langchain_mcp_adapters.sessions import Session
from toolglass import mcp_tools
from toolglass.mcp_tools import McpTool

_NO_ANNOTATIONS = dict.fromkeys(
    ["title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"]
)


class MCPToolArtifact(TypedDict):
    structured_content: dict[str, Any]


async def _intercept(interceptor: ToolCallInterceptor, inner: Handler, request: MCPToolCallRequest) -> Any:
    return await interceptor(request, inner)


def convert_mcp_tool_to_langchain_tool(
    session: Any,
    tool: object,
    *,
    tool_interceptors: list[ToolCallInterceptor] | None = None,
    server_name: str | None = None,
    tool_name_prefix: bool = False,
    handle_tool_errors: bool = True,
) -> BaseTool:
    listed = fields_of(tool)
    name, annotations = listed["name"], listed.get("annotations")
    metadata = {} if annotations is None else _NO_ANNOTATIONS | annotations
    if "_meta" in listed:
        metadata["_meta"] = listed["_meta"]

    async def send(request: MCPToolCallRequest) -> Any:
        if request.headers:
            raise NotImplementedError("The page holds the connection, so set its headers under MCP there.")
        return await session.call_tool(request.name, request.args)

    handler: Handler = send
    for interceptor in reversed(tool_interceptors or []):
        handler = partial(_intercept, interceptor, handler)

    async def call_tool(runtime: Annotated[object | None, InjectedToolArg()] = None, **arguments: Any) -> Any:
        result = await handler(MCPToolCallRequest(name, arguments, server_name or "unknown", runtime=runtime))
        return (result, None) if isinstance(result, ToolOutputMixin) else content_and_artifact(result)

    return McpTool(
        name=f"{server_name}_{name}" if tool_name_prefix and server_name else name,
        description=listed.get("description") or "",
        args_schema=listed["inputSchema"],
        coroutine=call_tool,
        response_format="content_and_artifact",
        metadata=metadata or None,
        handle_tool_error=handle_tool_errors and error_content,
    )


async def load_mcp_tools(
    session: Any, *, connection: object = None, callbacks: object = None, **options: Any
) -> list[BaseTool]:
    if callbacks:
        warnings.warn("The page holds the connections, so MCP callbacks are not called.", stacklevel=2)
    if session is None and connection is None:
        raise ValueError("Either a session or a connection config must be provided")
    session = session or Session(await mcp_tools.listed([], {"": mcp_tools.command_of(connection)}))
    tools = (await session.list_tools()).tools
    return [convert_mcp_tool_to_langchain_tool(session, tool, **options) for tool in tools]
