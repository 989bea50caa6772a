"""What a tool returned or raised, as a `ToolOutcome` of `kernel/tool.ts`."""

import json
import sys
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage, convert_to_messages
from langchain_core.tools.base import _stringify
from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from toolglass import failures
from toolglass.page import Json


@dataclass
class McpResult:
    """`interpreter.ts` makes the outcome of this, as the page does for a connected server."""

    server: str
    result: Json


def to_json(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, default=repr)
    except (TypeError, ValueError):
        return json.dumps(repr(value), ensure_ascii=False)


def as_text(content: object) -> str:
    return content if isinstance(content, str) else _stringify(content)


def _is_command(value: object) -> bool:
    # LangGraph takes seconds to import, and without it there is no Command.
    return isinstance(value, getattr(sys.modules.get("langgraph.types"), "Command", ()))


def _parts(output: object) -> list[Any]:
    """A tool may return a Command, a ToolMessage or a list of them. Anything else has no parts."""
    parts = output if isinstance(output, list) else [output]
    return parts if all(isinstance(part, ToolMessage) or _is_command(part) for part in parts) else []


def _update_of(part: Any) -> Json:
    return dict(part._update_as_tuples()) if _is_command(part) else {"messages": [part]}


def _messages_of(output: object) -> list[BaseMessage]:
    lists = (_update_of(part).get("messages", []) for part in _parts(output))
    return convert_to_messages(
        item for each in lists for item in (each if isinstance(each, list) else [each])
    )


def steers_graph(output: object) -> bool:
    """Whether it asks for more than a result and new state."""
    return any(getattr(part, "goto", None) for part in _parts(output)) or len(_messages_of(output)) > 1


def _of_message(message: ToolMessage) -> Json:
    content = as_text(message.content)
    if message.status == "error":
        return {"failure": {"code": "handled-error", "detail": content}}
    if message.artifact is None:
        return {"content": content}
    return {"content": content, "artifact": json.loads(to_json(message.artifact))}


def of_output(output: object, call_id: str) -> Json:
    if isinstance(output, ToolMessage):
        return _of_message(output)
    if not _parts(output):
        return {"content": as_text(output)}
    messages = [message for message in _messages_of(output) if isinstance(message, ToolMessage)]
    message = next((message for message in messages if message.tool_call_id == call_id), None)
    if not message:
        detail = 'The Command has no ToolMessage for this call in update["messages"].'
        return {"failure": {"code": "exception", "detail": detail}}
    update = {
        name: to_jsonable_python(value, fallback=repr, inf_nan_mode="strings")
        for part in _parts(output)
        for name, value in _update_of(part).items()
        if name != "messages"
    }
    return {**_of_message(message), **({"stateUpdate": json.loads(to_json(update))} if update else {})}


def of_error(error: BaseException) -> Json:
    failure = failures.describe(error)
    # With none of the user's lines in its traceback, the function was never entered.
    if isinstance(error, ValidationError) and "location" not in failure:
        failure = {"code": "schema-mismatch", "subject": "ValidationError", "detail": str(error)}
    return {"failure": failure}
