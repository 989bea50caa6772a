import json

from openai import OpenAI

PIXEL = "data:image/gif;base64,R0lGODlhAQABAAAAACw="
parameters = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
tools = [{"type": "function", "function": {"name": "weather", "description": "查天气。", "parameters": parameters}}]
question = [{"type": "text", "text": "北京 or Oslo? 😀"}, {"type": "image_url", "image_url": {"url": PIXEL}}]
messages = [{"role": "developer", "content": "Be brief."}, {"role": "user", "content": question, "name": "li"}]


def ask():
    """Prints each chunk, so that a fragment which was merged or split would show."""
    stream = OpenAI().chat.completions.create(
        model="gpt-4o",
        messages=messages,
        tools=tools,
        stream=True,
        stream_options={"include_usage": True},
        seed=2**63 - 1,
        temperature=1.0,
        top_p=0.9,
        reasoning_effort="low",
        extra_body={"enable_thinking": True, "thinking": {"budget": None}},
    )
    calls = {}
    for chunk in stream:
        print(chunk.to_json(indent=None))
        for piece in (chunk.choices[0].delta.tool_calls or []) if chunk.choices else []:
            first = {"id": piece.id, "type": "function", "function": {"name": piece.function.name, "arguments": ""}}
            calls.setdefault(piece.index, first)["function"]["arguments"] += piece.function.arguments or ""
    return list(calls.values())


calls = ask()
messages.append({"role": "assistant", "content": None, "tool_calls": calls})
for call in calls:
    city = json.loads(call["function"]["arguments"])["city"]
    messages.append({"role": "tool", "tool_call_id": call["id"], "content": f"Sunny in {city}"})
ask()
print("Asked twice.")
