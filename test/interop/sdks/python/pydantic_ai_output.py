from pydantic import BaseModel
from pydantic_ai import Agent, RunContext


class Choice(BaseModel):
    city: str


agent = Agent("openai-chat:gpt-4o", deps_type=str, output_type=Choice, instructions="Be brief.")


@agent.tool
def outlook(context: RunContext[str], city: str) -> str:
    """Tells the weather.

    Args:
        city: Its name, in any language.
    """
    return f"{context.deps} in {city}"


result = agent.run_sync("北京 or Oslo?", deps="Sunny", model_settings={"seed": 7})
print(repr(result.output), result.response.provider_response_id, result.response.usage.output_tokens)

with agent.run_stream_sync("Again?", deps="Sunny", output_type=str, message_history=result.all_messages()) as again:
    print(list(again.stream_text(delta=True, debounce_by=None)))
