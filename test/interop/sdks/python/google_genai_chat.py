from google import genai
from google.genai import types


def predict(city: str) -> dict[str, str]:
    """Tells the weather."""
    return {"city": city, "sky": "Sunny"}


client = genai.Client()
config = types.GenerateContentConfig(
    system_instruction="Be brief.",
    tools=[predict],
    top_k=5,
    seed=7,
    thinking_config=types.ThinkingConfig(include_thoughts=True),
    safety_settings=[types.SafetySetting(category="HARM_CATEGORY_HARASSMENT", threshold="BLOCK_ONLY_HIGH")],
)
chat = client.chats.create(model="gemini-2.5-flash", config=config)
response = chat.send_message("北京 or Oslo?")
print(response.response_id, response.text, response.usage_metadata.total_token_count)
print([chunk.text for chunk in chat.send_message_stream("Again?")])
