import ollama


def conditions(city: str) -> str:
    """Tells the weather.

    Args:
        city: Its name, in any language.
    """
    return f"Sunny in {city}"


options = {"temperature": 0.5, "num_predict": 100, "top_k": 5}
messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "北京 or Oslo?"}]
response = ollama.chat("qwen3", messages, tools=[conditions], options=options)
print(response.message.thinking, response.message.tool_calls, response.eval_count)
messages.append(response.message)
for call in response.message.tool_calls:
    messages.append({"role": "tool", "tool_name": call.function.name, "content": conditions(**call.function.arguments)})
stream = ollama.chat("qwen3", messages, tools=[conditions], options=options, stream=True)
print("".join(part.message.content for part in stream))
