"""langchain-community's `ChatTongyi` needs dashscope, which cannot run here. Qwen speaks OpenAI's API too."""

from typing import Any

from langchain_openai import ChatOpenAI


class ChatTongyi(ChatOpenAI):  # type: ignore[misc]
    def __init__(self, *, dashscope_api_key: object = None, **options: Any) -> None:
        if "model_name" not in options:
            options.setdefault("model", "qwen-turbo")
        # dashscope takes any option, such as `enable_thinking`, and puts it in the body.
        if own := options.pop("model_kwargs", None):
            options["extra_body"] = {**own, **options.get("extra_body", {})}
        options.setdefault("base_url", "https://dashscope.aliyuncs.com/compatible-mode/v1")
        super().__init__(**options)

    def with_structured_output(self, schema: Any = None, **options: Any) -> Any:
        return super().with_structured_output(schema, **{"method": "function_calling", **options})
