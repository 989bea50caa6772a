from smolagents import CodeAgent, LogLevel, OpenAIModel, tool


@tool
def climate(city: str) -> str:
    """Tells the weather.

    Args:
        city: Its name, in any language.
    """
    return f"Sunny in {city}"


# Its log holds how long each step took.
agent = CodeAgent(tools=[climate], model=OpenAIModel("gpt-4o", top_p=0.9), verbosity_level=LogLevel.OFF)
print(agent.run("北京 or Oslo?"), agent.monitor.total_output_token_count)
