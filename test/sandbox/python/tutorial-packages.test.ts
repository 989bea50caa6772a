// What tutorials import beside the SDKs, with the placeholders that they leave for a key.
import { expect, test } from 'vitest';
import { cannedChat } from '../../support/canned-model';
import { asks } from '../../support/endpoint';
import { openTools } from '../../support/sandbox';

const ASK = 'chat.completions.create(model="m", messages=[{"role": "user", "content": "Hi"}])';

test.each([
  [
    '/api/chat',
    'from langchain_ollama import ChatOllama\nChatOllama(model="m", validate_model_on_init=True).invoke("Hi")',
  ],
  ['bigmodel.cn', `from zhipuai import ZhipuAI\nZhipuAI(api_key="").${ASK}`],
  ['bigmodel.cn', `from zai import ZhipuAiClient\nZhipuAiClient().${ASK}`],
  [
    'bigmodel.cn',
    'from langchain_community.chat_models import ChatZhipuAI\nChatZhipuAI(api_key="your key").invoke("Hi")',
  ],
  [
    'huggingface.co',
    `from huggingface_hub import InferenceClient\nInferenceClient(token="YOUR_TOKEN").${ASK}`,
  ],
  [
    'openai.com',
    `import azure.identity, logfire, openai\nlogfire.configure()\nwith logfire.span("ask"): openai.OpenAI().${ASK}`,
  ],
  [
    'openai.com',
    `from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langchain_tavily import TavilySearch
from langgraph_supervisor import create_supervisor
searcher = create_agent(ChatOpenAI(), [TavilySearch()], name="searcher")
create_supervisor([searcher], model=ChatOpenAI()).compile().invoke({"messages": "Hi"})`,
  ],
])('a script reaches its first request to %s: %s', async (host, source) => {
  expect(await openTools({ 'main.py': source })).toMatchObject({
    failures: [],
    stops: [{ waitsFor: 'model', post: { url: expect.stringContaining(host) } }],
  });
});

test('a module that cannot exist here lets a package load, and stays absent for one that can do without', async () => {
  const source = `import langchain_tavily._utilities as tavily, sys
print("aiohttp" in sys.modules)
tavily.aiohttp.ClientSession()`;
  expect(await openTools({ 'main.py': source })).toMatchObject({
    logs: [{ text: 'False' }],
    failures: [{ subject: 'NotImplementedError', detail: expect.stringContaining('sockets') }],
  });
});

test('a smolagents tool that a script runs is drawn with its arguments and result', async () => {
  const source = `from smolagents import tool
@tool
def double(number: int) -> int:
    """Doubles.

    Args:
        number: Any.
    """
    return 2 * number
double(21)`;
  const { workspace } = await openTools({ 'main.py': source });
  const { path } = await cannedChat([]).runScript(workspace.script('main.py'), { file: 'main.py' });
  expect(path[0]).toMatchObject({ kind: 'tool', name: 'double', content: '42' });
  expect(JSON.parse(path[0].input)).toEqual({ number: 21 });
});

test('ChatZhipuAI reads a call from a connection whose reply has no text', async () => {
  const source = `from langchain_community.chat_models import ChatZhipuAI
reply = await ChatZhipuAI(api_key="your key").ainvoke("Hi")
print(reply.tool_calls[0]["name"])`;
  const { workspace } = await openTools({ 'main.py': source });
  const chat = cannedChat([asks([{ name: 'look' }])]);
  await chat.runScript(workspace.script('main.py'), { file: 'main.py' });
  expect(chat.printed.trim()).toBe('look');
});
