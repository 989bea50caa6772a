from agents import Agent, ModelSettings, Runner, function_tool


@function_tool
def bulletin(city: str) -> str:
    """Tells the weather.

    Args:
        city: Its name, in any language.
    """
    return f"Sunny in {city}"


# Given no key, it makes up a random one, and only for OpenAI's own address.
settings = ModelSettings(top_p=0.9, extra_args={"prompt_cache_key": "desk"})
forecaster = Agent(name="Forecaster", instructions="Be brief.", tools=[bulletin], model_settings=settings)
desk = Agent(name="Desk", instructions="Pass it on.", handoffs=[forecaster], model_settings=settings)
result = Runner.run_sync(desk, "北京 or Oslo?")
print(result.last_agent.name, result.final_output)
print(result.last_response_id, result.context_wrapper.usage.total_tokens)
