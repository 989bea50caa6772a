"""Tells the page what a script's graphs do, as the events of `kernel/script/graph-event.ts`.

It listens at LangGraph's loop. A callback would show in the script's config, and never hears
where a node leads.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, ContextVar
from dataclasses import dataclass, field
from functools import wraps
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from langgraph._internal._constants import CONF, CONFIG_KEY_RESUMING, TASKS
from langgraph.constants import END, START
from langgraph.errors import GraphBubbleUp, GraphInterrupt
from langgraph.pregel import Pregel, _runner
from langgraph.pregel._loop import PregelLoop
from langgraph.types import Command, PregelExecutableTask
from pydantic_core import to_jsonable_python

from toolglass import outcomes, page
from toolglass.page import Json, Page


@dataclass
class Run:
    id: int
    listener: Page
    #: By the id of a functional task, the visit that called it.
    callers: dict[str, int] = field(default_factory=dict)
    #: By the id of a task, its visit.
    visits: dict[str, int] = field(default_factory=dict)
    last_step: list[str] = field(default_factory=list)
    is_waiting: bool = False

    def tell(self, kind: str, **fields: object) -> None:
        given = {name: value for name, value in fields.items() if value is not None}
        self.listener.tellGraph(json.dumps({"kind": kind, **given}))


_ids = count(1)
_runs: WeakKeyDictionary[PregelLoop, Run] = WeakKeyDictionary()
_shapes: WeakKeyDictionary[Any, Json] = WeakKeyDictionary()
#: A loop does not know its graph, which is the one that last worked out its defaults.
_starting: ContextVar[Any] = ContextVar("graph", default=None)


def _edges(graph: Any) -> Iterator[Json]:
    builder = getattr(graph, "builder", None)
    fixed = builder._all_edges if builder else set()
    drawn = set()
    # It plays the graph through with empty values, which not every reducer bears.
    with suppress(Exception):
        for edge in Context().run(graph.get_graph).edges:
            drawn.add((edge.source, edge.target))
            # Where a router does not name its targets, LangGraph draws a fixed edge to the end instead.
            is_guess = builder and edge.source in builder.branches and (edge.source, edge.target) not in fixed
            yield {
                "from": edge.source,
                "to": edge.target,
                **({"isConditional": True} if edge.conditional or is_guess else {}),
                **({} if edge.data is None else {"label": str(edge.data)}),
            }
    # It also leaves out all that lies beyond such a router.
    yield from ({"from": source, "to": target} for source, target in sorted(fixed - drawn))


def _shape(graph: Any) -> Json:
    if graph not in _shapes:
        nodes = [START, *(name for name in graph.nodes if name != START), END]
        _shapes[graph] = {"name": graph.get_name(), "nodes": nodes, "edges": list(_edges(graph))}
    return _shapes[graph]


def _as_json(value: object) -> str:
    with suppress(Exception):
        value = to_jsonable_python(value, fallback=repr)
    return outcomes.to_json(value)


def _outcome(error: BaseException | None) -> str:
    if isinstance(error, GraphInterrupt):
        return "waiting"
    # A Command for the parent graph travels as an exception, and so does a `break` out of a stream.
    return "done" if error is None or isinstance(error, GraphBubbleUp | GeneratorExit) else "failed"


def _value_of(error: BaseException) -> str | None:
    values = [each.value for each in error.args[0]] if isinstance(error, GraphInterrupt) else []
    return _as_json(values[0] if len(values) == 1 else values) if values else None


def _next_nodes(writes: Iterable[tuple[str, Any]]) -> Iterator[str]:
    for channel, value in writes:
        if channel == TASKS:
            yield value.node
        elif channel.startswith(("branch:to:", "join:")):
            yield channel.rpartition(":")[2]


def _visit_of(task_id: str | None) -> int | None:
    return next((run.visits[task_id] for run in _runs.values() if task_id in run.visits), None)


@contextmanager
def _visit(task: PregelExecutableTask) -> Iterator[None]:
    run = next((run for loop, run in _runs.items() if getattr(loop, "tasks", {}).get(task.id) is task), None)
    if not run:
        yield
        return
    visit = run.visits[task.id] = next(_ids)
    run.tell("enter", run=run.id, visit=visit, node=task.name, caller=run.callers.pop(task.id, None))
    try:
        yield
    except BaseException as error:
        run.is_waiting |= isinstance(error, GraphInterrupt)
        run.tell("leave", visit=visit, outcome=_outcome(error), value=_value_of(error))
        raise
    else:
        run.tell("leave", visit=visit, outcome="done", next=list(_next_nodes(task.writes)))
    finally:
        run.visits.pop(task.id, None)


def _note_graph(defaults: Callable[..., Any], graph: Any, *args: Any, **kwargs: Any) -> Any:
    _starting.set(graph)
    return defaults(graph, *args, **kwargs)


def _start(first: Callable[..., Any], loop: PregelLoop, **kwargs: Any) -> Any:
    has_past = bool(loop.checkpoint["channel_versions"])
    updated = first(loop, **kwargs)
    listener, graph, config = page.current.get(None), _starting.get(), loop.config[CONF]
    if listener and listener.isScript and graph and graph.nodes is loop.nodes:
        answer = loop.input.resume if isinstance(loop.input, Command) else None
        run = _runs[loop] = Run(next(_ids), listener)
        run.tell(
            "start",
            run=run.id,
            graph=_shape(graph),
            parent=_visit_of(config.get("__pregel_task_id")),
            thread=str(config.get("thread_id")) if loop.checkpointer else None,
            isResume=has_past and bool(config.get(CONFIG_KEY_RESUMING)),
            answer=None if answer is None else _as_json(answer),
        )
    return updated


def _note_caller(push: Callable[..., Any], loop: PregelLoop, task: PregelExecutableTask, *args: Any) -> Any:
    pushed, run = push(loop, task, *args), _runs.get(loop)
    if pushed and run and task.id in run.visits:
        run.callers[pushed.id] = run.visits[task.id]
    return pushed


def _stopped_at(names: Iterable[str], wanted: Iterable[str]) -> list[str]:
    return [name for name in names if name != START and (wanted == "*" or name in wanted)]


def _note_step(after_tick: Callable[..., Any], loop: PregelLoop) -> None:
    # By the time that it raises, the loop holds the next step's tasks.
    if run := _runs.get(loop):
        run.last_step = [task.name for task in loop.tasks.values()]
    after_tick(loop)


def _end(leave: Callable[..., Any], loop: PregelLoop, kind: object, error: Any, traceback: object) -> Any:
    if run := _runs.pop(loop, None):
        outcome = "failed" if loop.status == "out_of_steps" else _outcome(error)
        stop = {}
        if loop.status == "interrupt_before":
            stop["before"] = _stopped_at((task.name for task in loop.tasks.values()), loop.interrupt_before)
        elif loop.status == "interrupt_after":
            stop["after"] = _stopped_at(run.last_step, loop.interrupt_after)
        # A stream that is left at its interrupt has not finished.
        is_waiting = outcome == "done" and run.is_waiting and isinstance(error, GeneratorExit)
        run.tell("end", run=run.id, outcome="waiting" if is_waiting else outcome, **stop)
    return leave(loop, kind, error, traceback)


def _run_task(run: Callable[..., Any], task: PregelExecutableTask, *args: Any, **kwargs: Any) -> Any:
    with _visit(task):
        return run(task, *args, **kwargs)


async def _arun_task(run: Callable[..., Any], task: PregelExecutableTask, *args: Any, **kwargs: Any) -> Any:
    with _visit(task):
        return await run(task, *args, **kwargs)


def _around(owner: object, name: str, wrapper: Callable[..., Any]) -> None:
    original = getattr(owner, name)
    setattr(owner, name, wraps(original)(lambda *args, **kwargs: wrapper(original, *args, **kwargs)))


def watch() -> None:
    _around(Pregel, "_defaults", _note_graph)
    _around(PregelLoop, "_first", _start)
    _around(PregelLoop, "accept_push", _note_caller)
    _around(PregelLoop, "after_tick", _note_step)
    _around(PregelLoop, "_suppress_interrupt", _end)
    _around(_runner, "run_with_retry", _run_task)
    _around(_runner, "arun_with_retry", _arun_task)
