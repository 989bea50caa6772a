"""Every tool that a script runs is told to the page, and a held one waits for the page's word first."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, Tool, base

from toolglass import outcomes, page, site
from toolglass.mcp_tools import McpTool
from toolglass.page import Json

_format_output = base._format_output


@dataclass
class Use:
    output: Any = None
    #: Without a call's id, LangChain returns a handled error as it would a result.
    is_error: bool = False


_innermost: ContextVar[Use | None] = ContextVar("use", default=None)


def _is_held(tool: BaseTool) -> bool:
    listener = page.current.get(None)
    # The page asks about an MCP call itself.
    return bool(listener and not isinstance(tool, McpTool) and listener.holds(tool.name, tool.description))


def _invocation(tool: BaseTool, tool_input: object, call_id: str | None) -> Json:
    shown = tool._filter_injected_args(tool_input) if isinstance(tool_input, dict) else tool_input
    return {"name": tool.name, "input": outcomes.to_json(shown), "callId": call_id or ""}


def _question(tool: BaseTool, tool_input: object, call_id: str | None) -> Json:
    if not page.current.get().isScript:
        raise PermissionError(f"{tool.name} asks before running, so only a tool that asks too may run it.")
    return {
        "kind": "tool",
        **_invocation(tool, tool_input, call_id),
        "site": site.current(),
        "description": tool.description,
        "isLent": False,
    }


def _is_graphs(error: BaseException) -> bool:
    """LangGraph raises an interrupt, or a command for the parent graph, through the tool."""
    return isinstance(error, getattr(sys.modules.get("langgraph.errors"), "GraphBubbleUp", ()))


@contextmanager
def reported(invocation: Callable[[], Json], outcome: Callable[[], Json]) -> Iterator[None]:
    """Tells the page of a script's tool, which is `within` for all that it runs."""
    listener = page.current.get(None)
    if not (listener and listener.isScript):
        yield
        return
    own = invocation()
    finish = listener.beginUse(json.dumps({**own, "site": site.current()}))
    token = site.within.set(own)
    try:
        yield
    except BaseException as error:
        finish(None if _is_graphs(error) else json.dumps(outcomes.of_error(error)))
        raise
    else:
        finish(json.dumps(outcome()))
    finally:
        site.within.reset(token)


def _outcome(use: Use, call_id: str | None) -> Json:
    if use.is_error and not call_id:
        return {"failure": {"code": "handled-error", "detail": outcomes.as_text(use.output)}}
    try:
        return outcomes.of_output(use.output, call_id or "")
    except Exception as error:
        # What a script makes of an odd result is its own affair.
        return outcomes.of_error(error)


@contextmanager
def _reported(tool: BaseTool, tool_input: object, call_id: str | None) -> Iterator[Use]:
    """Yields the record of one use, whose `output` the caller fills in."""
    use = Use()
    token = _innermost.set(use)
    try:
        with reported(lambda: _invocation(tool, tool_input, call_id), lambda: _outcome(use, call_id)):
            yield use
    finally:
        _innermost.reset(token)


def _noting_errors(content: Any, artifact: Any, tool_call_id: str | None, name: str, status: str) -> Any:
    if use := _innermost.get():
        use.is_error = status == "error"
    return _format_output(content, artifact, tool_call_id, name, status)


def _await_when_held(kind: type[BaseTool]) -> None:
    """A plain function's `ainvoke` goes through `run`, which cannot wait where there is no JSPI."""
    ainvoke = kind.ainvoke

    @wraps(ainvoke)
    async def chosen(tool: BaseTool, *args: Any, **kwargs: Any) -> Any:
        return await (BaseTool.ainvoke if _is_held(tool) else ainvoke)(tool, *args, **kwargs)

    kind.ainvoke = chosen  # type: ignore[method-assign, assignment]


def report_every_use() -> None:
    """Every way to call a tool ends in `run` or `arun`. A callback handler would miss custom configs."""
    run, arun = BaseTool.run, BaseTool.arun

    @wraps(run)
    def reported_run(tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        call_id = kwargs.get("tool_call_id")
        if _is_held(tool):
            verdict = page.ask_blocking(_question(tool, tool_input, call_id))()
            if verdict["kind"] != "allowed":
                return _format_output(verdict["text"], None, call_id, tool.name, "error")
        with _reported(tool, tool_input, call_id) as use:
            use.output = run(tool, tool_input, *args, **kwargs)
            return use.output

    @wraps(arun)
    async def reported_arun(tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        call_id = kwargs.get("tool_call_id")
        if _is_held(tool):
            verdict = await page.ask(_question(tool, tool_input, call_id))()
            if verdict["kind"] != "allowed":
                return _format_output(verdict["text"], None, call_id, tool.name, "error")
        with _reported(tool, tool_input, call_id) as use:
            use.output = await arun(tool, tool_input, *args, **kwargs)
            return use.output

    BaseTool.run, BaseTool.arun = reported_run, reported_arun  # type: ignore[method-assign, assignment]
    base._format_output = _noting_errors
    _await_when_held(StructuredTool)
    _await_when_held(Tool)
