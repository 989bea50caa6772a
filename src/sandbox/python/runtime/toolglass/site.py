"""Where in a script something happens: `Site` in `kernel/script/hold.ts`."""

import sys
from contextvars import ContextVar

from toolglass.page import Json

#: The innermost tool that is running, as the page was told of it.
within: ContextVar[Json | None] = ContextVar("within", default=None)


def _node() -> object:
    runnables = sys.modules.get("langchain_core.runnables.config")
    config = runnables and runnables.var_child_runnable_config.get()
    return ((config or {}).get("metadata") or {}).get("langgraph_node")


def current() -> Json:
    tool, node = within.get(), _node()
    return {**({"within": tool} if tool else {}), **({"node": node} if isinstance(node, str) else {})}
