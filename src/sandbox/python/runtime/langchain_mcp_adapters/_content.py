"""An MCP result as LangChain's content blocks and artifact."""

from typing import Any

from langchain_core.messages.content import create_file_block, create_image_block, create_text_block
from langchain_core.tools import ToolException
from pydantic import BaseModel

from toolglass.page import Json


class _MCPToolExecutionError(ToolException):
    def __init__(self, blocks: list[Any]) -> None:
        texts = [block["text"] for block in blocks if block["type"] == "text"]
        lack = f"no text content ({len(blocks)} non-text content block(s))" if blocks else "empty content"
        super().__init__("\n".join(texts) if texts else f"MCP tool returned an error with {lack}.")
        self.tool_content = blocks


def fields_of(value: Any) -> Json:
    """Under their names on the wire, whether the value is the real SDK's or the page's."""
    if isinstance(value, BaseModel):
        return value.model_dump(by_alias=True, exclude_none=True)
    return value if isinstance(value, dict) else vars(value)


def _file(mime_type: str | None, **source: Any) -> Any:
    create = create_image_block if (mime_type or "").startswith("image/") else create_file_block
    return create(**source, mime_type=mime_type or None)


def _converted(block: Json) -> Any:
    match block["type"]:
        case "text":
            return create_text_block(text=block["text"])
        case "image":
            return create_image_block(base64=block["data"], mime_type=block["mimeType"])
        case "resource_link":
            return _file(block.get("mimeType"), url=str(block["uri"]))
        case "resource":
            resource = fields_of(block["resource"])
            if "text" in resource:
                return create_text_block(text=resource["text"])
            return _file(resource.get("mimeType"), base64=resource["blob"])
        case "audio":
            raise NotImplementedError(f"Audio ({block['mimeType']}) has no LangChain content block yet.")
    raise ValueError(f"Unknown MCP content type: {block['type']}")


def content_and_artifact(result: object) -> tuple[list[Any], Json | None]:
    fields = fields_of(result)
    blocks = [_converted(fields_of(block)) for block in fields["content"]]
    if fields.get("isError"):
        raise _MCPToolExecutionError(blocks)
    structured = fields.get("structuredContent")
    return blocks, None if structured is None else {"structured_content": structured}


def error_content(error: ToolException) -> Any:
    """Only a server's own error is for the model to read."""
    if not isinstance(error, _MCPToolExecutionError):
        raise error
    return error.tool_content or [create_text_block(text=str(error))]
