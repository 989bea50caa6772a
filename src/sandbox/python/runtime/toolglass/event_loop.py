"""Pyodide's event loop reports errors that asyncio's would not."""

from typing import Any

from pyodide.webloop import WebLoop

from toolglass import page


def quieten() -> None:
    count_done, report = WebLoop._decrement_in_progress, WebLoop.default_exception_handler

    def only_count(loop: Any, future: object = None) -> None:
        """Given the future, it would report an error that is yet to be awaited."""
        count_done(loop)

    def unless_halted(loop: Any, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), page.Halt):
            report(loop, context)

    WebLoop._decrement_in_progress, WebLoop.default_exception_handler = only_count, unless_halted
