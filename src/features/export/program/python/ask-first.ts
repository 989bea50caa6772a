import { failureText } from '../../../../kernel/failure';
import { jsonText } from '../../../../kernel/json-text';
import { literal } from '../../literal';
import { lines, type Language } from '../language';

const IS_MCP = `    maker = getattr(getattr(tool, "coroutine", None), "__module__", "")
    is_mcp = maker.startswith(("langchain.mcp", "langchain_mcp_adapters"))`;

export const askFirst: Language['askFirst'] = ({ names, trustedMcpTools: trusted }) =>
  `"""Importing this makes the tools named below ask in the terminal before each call."""

import sys
import threading

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool

${lines(`ASK_FIRST = ${literal(names, 'python')}`, trusted && `TRUSTED_MCP_TOOLS = ${literal(trusted, 'python')}`)}
REJECTED = ${jsonText(failureText({ code: 'rejected' }))}

one_at_a_time = threading.Lock()


def may_run(tool, args):
${lines(
  trusted && IS_MCP,
  `    if tool.name not in ASK_FIRST${trusted ? ' and (not is_mcp or tool.name in TRUSTED_MCP_TOOLS)' : ''}:`,
)}
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        print(f"{tool.name} was rejected: there is no terminal to ask in.", file=sys.stderr)
        return False
    shown = tool._filter_injected_args(args) if isinstance(args, dict) else args
    with one_at_a_time:
        print(f"Let {tool.name} run with {shown!r}? [y/N] ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes")


def rejection(tool, call_id):
    return ToolMessage(REJECTED, tool_call_id=call_id, name=tool.name, status="error") if call_id else REJECTED


# Every way to call a tool ends in one of these two.
run, arun = BaseTool.run, BaseTool.arun


def ask_and_run(tool, tool_input, *args, **kwargs):
    if may_run(tool, tool_input):
        return run(tool, tool_input, *args, **kwargs)
    return rejection(tool, kwargs.get("tool_call_id"))


async def ask_and_arun(tool, tool_input, *args, **kwargs):
    if may_run(tool, tool_input):
        return await arun(tool, tool_input, *args, **kwargs)
    return rejection(tool, kwargs.get("tool_call_id"))


BaseTool.run, BaseTool.arun = ask_and_run, ask_and_arun
`;
