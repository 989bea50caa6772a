from deepagents import create_deep_agent


def observe(city: str) -> str:
    """Tells the weather."""
    return f"Sunny in {city}"


forecaster = {"name": "forecaster", "description": "Knows the sky.", "system_prompt": "Be brief.", "tools": [observe]}
agent = create_deep_agent("anthropic:claude-sonnet-4-5", subagents=[forecaster])
for message in agent.invoke({"messages": "北京 or Oslo?"})["messages"]:
    print(message.type, message.text, message.response_metadata.get("id"))
