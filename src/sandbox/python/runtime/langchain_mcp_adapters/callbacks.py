from dataclasses import dataclass


@dataclass
class CallbackContext:
    server_name: str
    tool_name: str | None = None


@dataclass
class Callbacks:
    """Never called: the page shows a call's progress in its own console."""

    on_logging_message: object = None
    on_progress: object = None
    on_elicitation: object = None
