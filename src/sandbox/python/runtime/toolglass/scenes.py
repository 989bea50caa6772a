"""What a script had in hand when it asked a model, kept since a `main()` takes its variables with it."""

import asyncio
import inspect
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from toolglass import sdk_tools, user_code

#: Every format writes a tool's name so. Only the page reads the formats, and it asks by name.
_NAME = re.compile(r'"name":\s*"([^"\\]{1,128})"')


@dataclass(eq=False)
class Scene:
    #: The variables of the user's running functions, innermost first.
    namespaces: list[dict[str, Any]] = field(default_factory=list)
    #: The tool objects and run contexts in the SDK's own frames.
    tools: list[object] = field(default_factory=list)
    contexts: list[object] = field(default_factory=list)


_by_name: dict[str, Scene] = {}


def _stack() -> Iterator[FrameType]:
    frame = inspect.currentframe()
    while frame:
        yield frame
        frame = frame.f_back


def _waiting_frames() -> Iterator[FrameType]:
    for task in asyncio.all_tasks(asyncio.get_event_loop()):
        coroutine: Any = task.get_coro()
        while frame := getattr(coroutine, "cr_frame", None):
            yield frame
            coroutine = coroutine.cr_await


def remember(body: bytes) -> None:
    """Called as a request for a model leaves the script."""
    names = _NAME.findall(body.decode(errors="replace"))
    if not names:
        return
    scene = Scene(contexts=[*filter(None, [sdk_tools.current_context()])])
    for frame in _stack():
        for value in [] if user_code.file_of(frame.f_code) else frame.f_locals.values():
            scene.contexts += filter(sdk_tools.is_context, [value])
            scene.tools += filter(sdk_tools.is_tool, value if type(value) is list else [value])
    for frame in [*_stack(), *_waiting_frames()]:
        if user_code.file_of(frame.f_code) and frame.f_code.co_name != "<module>":
            # A file that is kept here would not be closed when its function ends.
            variables = frame.f_locals.items()
            scene.namespaces.append({key: each for key, each in variables if not isinstance(each, io.IOBase)})
    _by_name.update(dict.fromkeys(names, scene))


def scene_of(name: str) -> Scene:
    return _by_name.get(name) or Scene()


def clear() -> None:
    _by_name.clear()
