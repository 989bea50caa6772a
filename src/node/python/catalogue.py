"""Runs in Pyodide during the build, and reads from the wheels what `toolglass/packs.py` needs to know."""

import json
from collections.abc import Iterator
from email.parser import HeaderParser

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

#: Large dependencies that few of a package's modules use. They come when such a module is imported.
FETCHED_LATER = {"langchain-community": {"numpy", "sqlalchemy"}}
#: Extras that the usual install of a package has.
EXTRAS = {"fastmcp-slim": ["client", "server"], "py-key-value-aio": ["memory"]}


def _import_names(paths: set[str]) -> Iterator[str]:
    """The outermost package or module around each file: `google.genai`, as `google` is a namespace."""
    for path in paths:
        parts = path.removesuffix(".py").split("/")
        packages = (end for end in range(1, len(parts)) if "/".join([*parts[:end], "__init__.py"]) in paths)
        if path.endswith(".py"):
            yield ".".join(parts[: next(packages, len(parts))])


def _requirements(metadata: str, extras: list[str]) -> set[str]:
    listed = map(Requirement, HeaderParser().parsestr(metadata).get_all("Requires-Dist", []))
    return {
        canonicalize_name(each.name)
        for each in listed
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ["", *extras])
    }


def catalogue(described: str) -> str:
    wheels = json.loads(described)
    direct = {
        name: _requirements(wheel["metadata"], EXTRAS.get(name, [])).intersection(wheels)
        - FETCHED_LATER.get(name, set())
        for name, wheel in wheels.items()
    }

    def closure(name: str) -> list[str]:
        found = [name]
        for each in found:
            found += sorted(direct[each].difference(found))
        return found

    return json.dumps(
        {
            name: {"modules": sorted(set(_import_names(set(wheel["paths"])))), "brings": closure(name)}
            for name, wheel in wheels.items()
        }
    )
