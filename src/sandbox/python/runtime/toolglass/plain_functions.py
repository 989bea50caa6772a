"""The user's function that stands beside a schema, if its signature shows how the script calls it."""

import ast
import inspect
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from inspect import Parameter
from typing import Any

from pydantic import ConfigDict, validate_call

from toolglass import user_code
from toolglass.page import Json
from toolglass.user_code import Place, Trees

#: Takes a call's arguments and its id.
Run = Callable[[Json, str], Awaitable[object]]

_DICT_TYPE = re.compile(r"(<class '|typing\.|collections\.abc\.)?(dict|Dict|Mapping)\b")


@dataclass
class PlainFunction:
    function: Callable[..., Any]
    place: Place
    takes_one_dict: bool

    def runner(self, *, validates: bool) -> Run:
        """An SDK that is given the function itself also turns JSON into its parameters' types."""

        async def run(args: Json, _call_id: str) -> object:
            function = self.function
            if validates and not self.takes_one_dict:
                function = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
            return await settled(function(args) if self.takes_one_dict else function(**args))

        return run


async def settled(result: object) -> object:
    return await result if inspect.isawaitable(result) else result


def parameter_names(spec: Json) -> set[str]:
    properties = spec.get("parameters", {}).get("properties")
    return set(properties) if isinstance(properties, dict) else set()


def _needed(parameters: Iterable[Parameter]) -> list[Parameter]:
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return [each for each in parameters if each.default is each.empty and each.kind not in starred]


def _takes_keywords(parameters: Mapping[str, Parameter], names: set[str]) -> bool:
    by_keyword = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
    known = {name for name, each in parameters.items() if each.kind in by_keyword}
    takes_any = any(each.kind is Parameter.VAR_KEYWORD for each in parameters.values())
    needed = {each.name for each in _needed(parameters.values())}
    return (takes_any or names <= known) and needed <= names & known


def _keys_read(variable: str, function: ast.AST) -> set[object]:
    """The constants in `variable["…"]` and `variable.get("…")`. None count once it is bound anew."""
    keys: list[ast.expr] = []
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and node.id == variable and isinstance(node.ctx, ast.Store):
            return set()
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) == variable:
            keys.append(node.slice)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == f"{variable}.get":
            keys += node.args[:1]
    return {key.value for key in keys if isinstance(key, ast.Constant)}


def _takes_one_dict(parameters: Mapping[str, Parameter], names: set[str], place: Place) -> bool:
    first = next(iter(parameters.values()), None)
    if not first or first.kind > Parameter.POSITIONAL_OR_KEYWORD or parameters.keys() & names:
        return False
    if any(each is not first for each in _needed(parameters.values())):
        return False
    return bool(_DICT_TYPE.match(str(first.annotation)) or _keys_read(first.name, place.node) & names)


def _named(name: str, namespace: Mapping[str, Any]) -> list[Any]:
    """By a variable of that name, or by a table such as `{"get_weather": fetch_weather}`."""
    tables = [value for value in namespace.values() if type(value) is dict and value is not namespace]
    found = [table[name] for table in [namespace, *tables] if name in table]
    return [each for index, each in enumerate(found) if inspect.isroutine(each) and each not in found[:index]]


def beside(spec: Json, namespaces: Iterable[Mapping[str, Any]], trees: Trees) -> PlainFunction | None:
    """Looks in the first namespace that has the tool's name. Two functions for it there are no answer."""
    for namespace in namespaces:
        named = [(each, user_code.function_place(each, trees)) for each in _named(spec["name"], namespace)]
        own = [(function, place) for function, place in named if place]
        if not own:
            continue
        (function, place), names = own[0], parameter_names(spec)
        parameters = inspect.signature(function).parameters
        if len(own) > 1 or inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            return None
        if _takes_keywords(parameters, names):
            return PlainFunction(function, place, takes_one_dict=False)
        is_dict = _takes_one_dict(parameters, names, place)
        return PlainFunction(function, place, takes_one_dict=True) if is_dict else None
    return None
