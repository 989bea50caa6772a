"""Stands in for langchain-mcp-adapters 0.3, which needs `mcp` 1. The page holds the connections."""
