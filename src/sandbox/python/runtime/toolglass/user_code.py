"""Where the user's files define a function, a class or a raw schema."""

import ast
import inspect
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from types import CodeType

from toolglass import failures
from toolglass.page import Json

Trees = dict[str, ast.Module]

_SCHEMA_FIELDS = {"description", "parameters", "input_schema", "parameters_json_schema"}
_SCHEMA_MAKERS = ("dict", "Declaration", "Definition", "Function", "Param")


@dataclass
class Place:
    file: str
    node: ast.stmt | ast.expr = field(repr=False)

    @property
    def decorators(self) -> list[ast.expr]:
        return getattr(self.node, "decorator_list", [])

    def as_json(self) -> Json:
        line = min(part.lineno for part in [self.node, *self.decorators])
        return {"location": {"file": self.file, "line": line}, "endLine": self.node.end_lineno or line}


def file_of(code: CodeType) -> str | None:
    path = PurePosixPath(code.co_filename)
    return path.name if path.parent == failures.FOLDER else None


def _nodes(trees: Trees) -> Iterable[tuple[str, ast.AST]]:
    return ((file, node) for file, tree in trees.items() for node in ast.walk(tree))


def function_place(function: object, trees: Trees) -> Place | None:
    code = getattr(inspect.unwrap(function), "__code__", None) if inspect.isroutine(function) else None
    file = file_of(code) if isinstance(code, CodeType) else None
    if not code or not file or file not in trees:
        return None
    for node in ast.walk(trees[file]):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            place = Place(file, node)
            is_named_so = getattr(node, "name", "<lambda>") == code.co_name
            if is_named_so and place.as_json()["location"]["line"] == code.co_firstlineno:
                return place
    return None


def class_place(name: str, trees: Trees) -> Place | None:
    found = (Place(file, n) for file, n in _nodes(trees) if isinstance(n, ast.ClassDef) and n.name == name)
    return next(found, None)


def _written_fields(node: ast.AST) -> dict[object, object]:
    """Those of a dict, or of a call that stands for one. A value that is not a constant is None."""
    pairs: list[tuple[object, ast.expr]] = []
    if isinstance(node, ast.Dict):
        pairs = [
            (getattr(key, "value", None), item) for key, item in zip(node.keys, node.values, strict=True)
        ]
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_SCHEMA_MAKERS):
        pairs = [(keyword.arg, keyword.value) for keyword in node.keywords]
    return {key: item.value if isinstance(item, ast.Constant) else None for key, item in pairs}


def schema_place(spec: Json, trees: Trees) -> Place | None:
    """Of several schemas with this name, the first that has its description too."""
    named = [
        (Place(file, node), fields.get("description"))
        for file, node in _nodes(trees)
        if isinstance(node, (ast.Dict, ast.Call))
        and (fields := _written_fields(node)).get("name") == spec["name"]
        and fields.keys() & _SCHEMA_FIELDS
    ]
    named.sort(key=lambda each: each[1] != spec.get("description"))
    return named[0][0] if named else None
