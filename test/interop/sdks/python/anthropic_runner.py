from anthropic import Anthropic, beta_tool


@beta_tool
def report(city: str) -> str:
    """Tells the weather.

    Args:
        city: Its name, in any language.
    """
    return f"Sunny in {city}"


runner = Anthropic().beta.messages.tool_runner(
    model="claude-opus-4-5",
    max_tokens=2000,
    system=[{"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}],
    messages=[{"role": "user", "content": "北京 or Oslo?"}],
    tools=[report],
    thinking={"type": "enabled", "budget_tokens": 1024},
    betas=["interleaved-thinking-2025-05-14"],
    stream=True,
)
for stream in runner:
    print([event.type for event in stream])
    print(stream.get_final_message().to_json(indent=None))
