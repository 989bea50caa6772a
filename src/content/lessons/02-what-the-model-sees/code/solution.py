import math
from typing import Annotated

from langchain_core.tools import tool


@tool
def quote_postage(
    weight: Annotated[float, "The parcel's weight in grams"],
) -> str:
    """Get the price of posting one parcel."""
    # The weight is in grams.
    price = 3 + math.ceil(weight / 500)
    return f"${price}"
