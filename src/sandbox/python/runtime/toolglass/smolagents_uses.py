"""Watches smolagents, which sends results back as a user's text, and whose CodeAgent makes no tool calls."""

from functools import wraps
from typing import Any

from toolglass import outcomes, page, site
from toolglass.uses import reported


def _named(callee: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    names = list(getattr(callee, "inputs", None) or ["task"])
    if len(args) == 1 and not kwargs and isinstance(args[0], dict) and set(args[0]) <= set(names):
        return args[0]
    given = {**dict(zip(names, args, strict=False)), **kwargs}
    return {name: value for name, value in given.items() if name != "sanitize_inputs_outputs"}


def watch(kind: Any) -> None:
    """A tool and a managed agent are both used by calling them."""
    call = kind.__call__

    @wraps(call)
    def reported_call(callee: Any, *args: Any, **kwargs: Any) -> Any:
        listener = page.current.get(None)
        if not (listener and listener.isScript and callee.name):
            return call(callee, *args, **kwargs)
        use = {"name": callee.name, "input": outcomes.to_json(_named(callee, args, kwargs)), "callId": ""}
        if listener.holds(callee.name, callee.description):
            about = {"site": site.current(), "description": callee.description, "isLent": False}
            verdict = page.ask_blocking({"kind": "tool", **use, **about})()
            if verdict["kind"] != "allowed":
                return verdict["text"]
        result = None
        with reported(lambda: use, lambda: {"content": str(result)}):
            result = call(callee, *args, **kwargs)
            return result

    kind.__call__ = reported_call
