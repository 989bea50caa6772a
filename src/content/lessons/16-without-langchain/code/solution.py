import asyncio
import json

from openai import AsyncOpenAI

# Invented sample data, in °C.
ROOMS = {"kitchen": 23, "cellar": 12}


def get_temperature(room: str) -> str:
    return f"{ROOMS[room]} °C"


TOOL = {
    "type": "function",
    "function": {
        "name": "get_temperature",
        "description": "Read the thermometer in one room.",
        "parameters": {
            "properties": {
                "room": {
                    "description": "The room's name",
                    "type": "string",
                },
            },
            "required": ["room"],
            "type": "object",
        },
    },
}


async def main() -> None:
    client = AsyncOpenAI()
    question = "How warm are the kitchen and the cellar?"
    messages = [{"role": "user", "content": question}]

    while True:
        response = await client.chat.completions.create(
            model="any",
            messages=messages,
            tools=[TOOL],
            stream=False,
        )
        reply = response.choices[0].message
        messages.append(reply)
        if not reply.tool_calls:
            break
        for call in reply.tool_calls:
            args = json.loads(call.function.arguments)
            result = get_temperature(**args)
            print(call.id, result)
            messages.append(
                {
                    "role": "tool",
                    "tool_call_id": call.id,
                    "content": result,
                }
            )
    print(reply.content)


asyncio.run(main())
