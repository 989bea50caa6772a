import asyncio

from langchain_core.messages import HumanMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI

# Invented sample data, in °C.
ROOMS = {"kitchen": 23, "cellar": 12}


@tool(parse_docstring=True)
def get_temperature(room: str) -> str:
    """Read the thermometer in one room.

    Args:
        room: The room's name
    """
    return f"{ROOMS[room]} °C"


async def main() -> None:
    llm = ChatOpenAI(model="any")
    model = llm.bind_tools([get_temperature])
    question = "How warm are the kitchen and the cellar?"
    messages = [HumanMessage(question)]

    while True:
        reply = await model.ainvoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            break
        for call in reply.tool_calls:
            messages.append(get_temperature.invoke(call))
    print(reply.content)


asyncio.run(main())
