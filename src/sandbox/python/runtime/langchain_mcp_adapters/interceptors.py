from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Self

#: A server's result, a `ToolMessage` or a `Command`.
MCPToolCallResult = Any


@dataclass
class MCPToolCallRequest:
    name: str
    args: dict[str, Any]
    server_name: str
    headers: dict[str, Any] | None = None
    runtime: object | None = None

    def override(self, **overrides: Any) -> Self:
        return replace(self, **overrides)


Handler = Callable[[MCPToolCallRequest], Awaitable[MCPToolCallResult]]
ToolCallInterceptor = Callable[[MCPToolCallRequest, Handler], Awaitable[MCPToolCallResult]]
