"""Calls a tool for the page's own loop."""

import json
import sys
from decimal import Decimal
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool, Tool
from pydantic import ValidationError

from toolglass import failures, injection, outcomes
from toolglass.page import Json
from toolglass.plain_functions import Run


def _is_async(tool: BaseTool) -> bool:
    """`as_tool()` always has both forms, but only its async one works for every runnable."""
    if isinstance(tool, (StructuredTool, Tool)):
        return tool.func is None or (
            tool.coroutine is not None and tool.coroutine.__name__ == "ainvoke_wrapper"
        )
    return False


async def _invoke(tool: BaseTool, call: Json, config: RunnableConfig) -> Any:
    """As the usual loop does, this takes a tool's synchronous form where it has both."""
    if _is_async(tool):
        return await tool.ainvoke(call, config)
    try:
        return tool.invoke(call, config)
    except NotImplementedError:
        if isinstance(tool, (StructuredTool, Tool)) or type(tool)._arun is BaseTool._arun:
            raise
        return await tool.ainvoke(call, config)


def _read_arguments(tool: BaseTool, args: str) -> Any:
    """What a float would round arrives as an `int` if it is whole, or as the `Decimal` that a tool takes."""

    def read(text: str) -> float | int | Decimal:
        exact = Decimal(text)
        if exact == Decimal(repr(float(text))):
            return float(text)
        if exact == exact.to_integral_value() and exact.adjusted() < sys.get_int_max_str_digits():
            return int(exact)
        schema = getattr(tool.args_schema, "__pydantic_core_schema__", "")
        return exact if "'type': 'decimal'" in str(schema) else float(text)

    return json.loads(args, parse_float=read)


async def call_tool(tool: BaseTool, call_id: str, args: str, given: str, scope: injection.Scope) -> Json:
    try:
        call = {"type": "tool_call", "id": call_id, "name": tool.name, "args": _read_arguments(tool, args)}
        output = await _invoke(tool, *injection.inject(tool, call, json.loads(given), scope))
        if outcomes.steers_graph(output):
            print("A Command's goto and further messages take effect only under Run script.", file=sys.stderr)
        return outcomes.of_output(output, call_id)
    except BaseException as error:
        outcome = outcomes.of_error(failures.halt_behind(error) or error)
        if isinstance(error, ValidationError) and outcome["failure"]["code"] == "schema-mismatch":
            outcome["failure"] |= injection.mismatch(tool, error)
        return outcome


async def call_code(run: Run, call_id: str, args: str) -> Json:
    """For a tool that is not LangChain's."""
    try:
        output = await run(json.loads(args), call_id)
        return (
            vars(output) if isinstance(output, outcomes.McpResult) else {"content": outcomes.as_text(output)}
        )
    except BaseException as error:
        return outcomes.of_error(failures.halt_behind(error) or error)
