"""Fetches and imports what a file will need before it runs. Without JSPI, code cannot wait for that."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from contextvars import Context

from toolglass import imports, packs
from toolglass.page import Refusal

_LANGCHAIN = r"\b(init_chat_model|init_embeddings|create_(react_|deep_)?agent)\b"
_PYDANTIC_AI = r"\bpydantic_ai\b"

#: Modules that a package imports by itself: where a file matches every pattern, it will need that module.
IMPLIED = [
    ("numpy", [r"\b(InMemoryVectorStore|DeterministicFakeEmbedding|FakeEmbeddings)\b"]),
    ("langchain_openai", [_LANGCHAIN, r"""["']((azure_)?openai[:"']|gpt-|o[13]\b)"""]),
    ("langchain_anthropic", [_LANGCHAIN, r"""["'](anthropic[:"']|claude-)"""]),
    ("langchain_deepseek", [_LANGCHAIN, r"""["']deepseek"""]),
    ("langchain_google_genai", [_LANGCHAIN, r"""["']google_genai[:"']"""]),
    ("langchain_ollama", [_LANGCHAIN, r"""["']ollama[:"']"""]),
    ("pydantic_ai.models.openai", [_PYDANTIC_AI, r"""["'](openai[\w-]*|deepseek|ollama):"""]),
    ("pydantic_ai.models.anthropic", [_PYDANTIC_AI, r"""["']anthropic:"""]),
    ("pydantic_ai.models.google", [_PYDANTIC_AI, r"""["']google[\w-]*:"""]),
    ("openai", [r"\bsmolagents\b", r"\b(Azure)?OpenAI(Server)?Model\b"]),
]


def _imports_of(source: str) -> Iterator[tuple[str, list[str]]]:
    try:
        tree = ast.parse(source.removeprefix("\ufeff"))
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from ((alias.name, []) for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield module, [alias.name for alias in names]
            case ast.Call(
                ast.Attribute(attr="import_module") | ast.Name("import_module" | "__import__"),
                [ast.Constant(str(module))],
            ):
                yield module, []
    # Without comments, which often hold the lines for other providers.
    code = ast.unparse(tree)
    yield from ((module, []) for module, patterns in IMPLIED if all(re.search(p, code) for p in patterns))


async def preload(source: str, own_modules: set[str]) -> None:
    for module, names in _imports_of(source):
        if module in own_modules and not module.startswith("langchain"):
            continue
        # The file's own run reports what cannot be fetched or imported.
        with suppress(Refusal):
            while True:
                with suppress(Exception):
                    Context().run(imports.import_package, module, fromlist=names)
                if not await packs.fetch_missed():
                    break
