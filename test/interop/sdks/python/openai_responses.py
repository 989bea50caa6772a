import json

from openai import OpenAI

client = OpenAI()
parameters = {"type": "object", "properties": {"city": {"type": "string"}}, "additionalProperties": False}
options = {
    "model": "gpt-5",
    "instructions": "Be brief.",
    "tools": [{"type": "function", "name": "look_up", "parameters": parameters, "strict": False}],
    "reasoning": {"effort": "low", "summary": "auto"},
    "metadata": {"lesson": "one"},
}

first = client.responses.create(input="北京 or Oslo?", **options)
print(first.to_json(indent=None))
results = [
    {"type": "function_call_output", "call_id": item.call_id, "output": f"Sunny in {json.loads(item.arguments)['city']}"}
    for item in first.output
    if item.type == "function_call"
]
with client.responses.stream(input=results, previous_response_id=first.id, **options) as stream:
    for event in stream:
        print(event.type, getattr(event, "delta", ""))
    print(stream.get_final_response().output_text)
