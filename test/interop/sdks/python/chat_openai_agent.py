from langchain.agents import create_agent
from langchain.tools import tool
from langchain_openai import ChatOpenAI
from pydantic import BaseModel


@tool
def forecast(city: str) -> str:
    """Tells the weather."""
    return f"Sunny in {city}"


class Choice(BaseModel):
    city: str


options = {"seed": 7, "top_p": 0.9, "reasoning_effort": "low", "extra_body": {"enable_thinking": False}}
# The default of `stream_usage` depends on the address, which at home is not OpenAI's.
model = ChatOpenAI(model="gpt-4o", stream_usage=True, **options)
agent = create_agent(model, [forecast], system_prompt="Be brief.")
for chunk, _ in agent.stream({"messages": "北京 or Oslo?"}, stream_mode="messages"):
    if chunk.type != "tool":
        print(repr(chunk.content), chunk.tool_call_chunks, chunk.usage_metadata)

result = create_agent("gpt-4o", response_format=Choice).invoke({"messages": "Choose."})
print(repr(result["structured_response"]), result["messages"][-1].response_metadata)
