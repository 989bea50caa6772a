from typing import Annotated

from langchain_core.tools import tool


# Invented sample data, in °C.
@tool
def get_temperature(
    room: Annotated[int, "The room's number"],
) -> str:
    """Read the thermometer in one room."""
    return f"Room {room} is at 21 °C."
