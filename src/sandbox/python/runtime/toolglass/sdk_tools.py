"""The tool objects of SDKs other than LangChain. An SDK that no file has imported is never imported here."""

import dataclasses
import inspect
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from toolglass.page import Json
from toolglass.plain_functions import Run, settled

_PACKAGES = {
    "agents",
    "anthropic",
    "google",
    "mcp",
    "mcp_types",
    "ollama",
    "openai",
    "pydantic_ai",
    "smolagents",
}

_AGENTS_CONTEXT = ("agents.run_context", "RunContextWrapper")
_PYDANTIC_CONTEXT = ("pydantic_ai._run_context", "RunContext")


@dataclass
class SdkTool:
    library: str
    spec: Json
    function: object
    run: Run | None = None
    #: Why it has no `run`: a `withheld` of `ToolOrigin` in `kernel/tool.ts`.
    withheld: str | None = None
    #: Its arguments are the agent's answer.
    is_answer: bool = False


def _is(value: object, module: str, name: str) -> bool:
    kind = vars(sys.modules[module]).get(name) if module in sys.modules else None
    # `isinstance` would wake a lazy proxy, or run an abstract class's hooks.
    return kind in type(value).__mro__


def _spec(name: str, description: str | None, parameters: Json) -> Json:
    return {"name": name, **({"description": description} if description else {}), "parameters": parameters}


def takes_context(function: object) -> bool:
    parameters = inspect.signature(function).parameters.values() if inspect.isfunction(function) else ()
    first = next(iter(parameters), None)
    return bool(first and any(kind in str(first.annotation) for kind in ("RunContext", "ToolContext")))


def _of_agents(tool: Any, contexts: Sequence[Any]) -> SdkTool:
    function = getattr(tool.on_invoke_tool, "_get_wrapped_callable", lambda: tool.on_invoke_tool)()
    spec = _spec(tool.name, tool.description, tool.params_json_schema)
    wrapper = next((each for each in contexts if _is(each, *_AGENTS_CONTEXT)), None)

    async def run(args: Json, call_id: str) -> object:
        text = json.dumps(args, ensure_ascii=False, default=str)
        context = sys.modules["agents.tool_context"].ToolContext(
            wrapper and wrapper.context, tool_name=tool.name, tool_call_id=call_id, tool_arguments=text
        )
        return str(await tool.on_invoke_tool(context, text))

    if tool.needs_approval or tool.tool_input_guardrails or tool.tool_output_guardrails:
        return SdkTool("OpenAI Agents SDK", spec, function, withheld="guarded")
    if not wrapper and takes_context(function):
        return SdkTool("OpenAI Agents SDK", spec, function, withheld="context")
    return SdkTool("OpenAI Agents SDK", spec, function, run)


def _of_pydantic_ai(tool: Any, contexts: Sequence[Any]) -> SdkTool:
    schema = tool.function_schema
    spec = _spec(tool.name, tool.description, schema.json_schema)
    context = next((each for each in contexts if _is(each, *_PYDANTIC_CONTEXT)), None)

    async def run(args: Json, call_id: str) -> object:
        own = context and dataclasses.replace(context, tool_call_id=call_id, tool_name=tool.name)
        result = await schema.call(schema.validator.validate_json(to_json(args)), own)
        messages = sys.modules["pydantic_ai.messages"]
        value = result.return_value if isinstance(result, messages.ToolReturn) else result
        return messages.ToolReturnPart(tool.name, value).model_response_str()

    if tool.requires_approval or tool.args_validator:
        return SdkTool("Pydantic AI", spec, tool.function, withheld="guarded")
    if tool.takes_ctx and not context:
        return SdkTool("Pydantic AI", spec, tool.function, withheld="context")
    return SdkTool("Pydantic AI", spec, tool.function, run)


def _of_smolagents(tool: Any, _contexts: Sequence[Any]) -> SdkTool:
    spec = sys.modules["smolagents.models"].get_tool_json_schema(tool)["function"]

    async def run(args: Json, _call_id: str) -> object:
        sys.modules["smolagents.tools"].validate_tool_arguments(tool, args)
        return str(tool(**args, sanitize_inputs_outputs=True)).strip()

    is_answer = tool.name == "final_answer"
    return SdkTool("smolagents", spec, type(tool).forward, None if is_answer else run, is_answer=is_answer)


def _of_anthropic(tool: Any, _contexts: Sequence[Any]) -> SdkTool:
    async def run(args: Json, _call_id: str) -> object:
        return await settled(tool.call(args))

    return SdkTool("Anthropic SDK", _spec(tool.name, tool.description, tool.input_schema), tool.func, run)


_READERS: dict[tuple[str, str], Callable[[Any, Sequence[Any]], SdkTool]] = {
    ("agents.tool", "FunctionTool"): _of_agents,
    ("pydantic_ai.tools", "Tool"): _of_pydantic_ai,
    ("smolagents.tools", "Tool"): _of_smolagents,
    ("anthropic.lib.tools._beta_functions", "BaseFunctionTool"): _of_anthropic,
}


def is_tool(value: object) -> bool:
    return any(_is(value, *kind) for kind in _READERS)


def read(value: object, contexts: Sequence[Any] = ()) -> SdkTool | None:
    """`contexts` are those that the script's own run gave its agent."""
    return next((reader(value, contexts) for kind, reader in _READERS.items() if _is(value, *kind)), None)


def is_context(value: object) -> bool:
    return _is(value, *_AGENTS_CONTEXT) or _is(value, *_PYDANTIC_CONTEXT)


def current_context() -> object:
    """Pydantic AI may ask its model from a task of its own, whose frames hold no context."""
    module = sys.modules.get(_PYDANTIC_CONTEXT[0])
    return module and module.get_current_run_context()


def tools_of_agent(value: Any) -> list[object]:
    """`@agent.tool` gives the plain function back, and the agent keeps the tool."""
    return list(value._function_toolset.tools.values()) if _is(value, "pydantic_ai.agent", "Agent") else []


def is_from_sdk(value: object) -> bool:
    """Such as a hosted tool or a list of declarations, of which only a request tells."""
    return any(str(kind.__module__).partition(".")[0] in _PACKAGES for kind in type(value).__mro__)
