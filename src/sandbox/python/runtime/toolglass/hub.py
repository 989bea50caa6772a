"""`hub.pull` needs the network. For the prompts that agent tutorials pull, these take the same variables."""

from typing import Any

from langchain_core.prompts import BasePromptTemplate, ChatPromptTemplate, MessagesPlaceholder, PromptTemplate

from toolglass import page

REACT = """Answer the question. You may use these tools:

{tools}

Write in this form. The lines from Thought to Observation may repeat.

Thought: what to do next
Action: one of [{tool_names}]
Action Input: what to give the tool
Observation: the tool's result, which is written for you
Thought: I can answer now
Final Answer: the answer

%sQuestion: {input}
Thought:{agent_scratchpad}"""

STRUCTURED_CHAT = """Answer the user. You may use these tools:

{tools}

Reply with one block in this form, and nothing else:

```json
{{"action": "one of [{tool_names}]", "action_input": {{"parameter": "value"}}}}
```

The tool's result is written for you as an Observation.
To answer, make the action "Final Answer", and its action_input the answer."""


def _tool_calling_prompt() -> ChatPromptTemplate:
    return ChatPromptTemplate.from_messages(
        [
            ("system", "Answer the user, and use the tools where they help."),
            MessagesPlaceholder("chat_history", optional=True),
            ("human", "{input}"),
            MessagesPlaceholder("agent_scratchpad"),
        ]
    )


def stand_in_prompt(name: str) -> BasePromptTemplate[Any]:
    prompt: BasePromptTemplate[Any]
    match name.partition(":")[0]:
        case "hwchase17/openai-tools-agent" | "hwchase17/openai-functions-agent":
            prompt = _tool_calling_prompt()
        case "hwchase17/react":
            prompt = PromptTemplate.from_template(REACT % "")
        case "hwchase17/react-chat":
            prompt = PromptTemplate.from_template(REACT % "The conversation so far:\n{chat_history}\n\n")
        case "hwchase17/structured-chat-agent":
            history = MessagesPlaceholder("chat_history", optional=True)
            prompt = ChatPromptTemplate.from_messages(
                [("system", STRUCTURED_CHAT), history, ("human", "{input}\n\n{agent_scratchpad}")]
            )
        case _:
            raise ConnectionError(
                f"The sandbox cannot reach the hub to pull {name}. Write the prompt in the file."
            )
    page.notify("prompt-replaced", name)
    return prompt
