// Where the names that tutorials import from LangChain 0.x live today.
import { NPM_PACKAGES, specifiersOf } from '../../kernel/script/npm-packages';
import type { CodeLanguage } from '../../kernel/source-file';

const MESSAGES = 'AIMessage BaseMessage ChatMessage FunctionMessage HumanMessage SystemMessage ToolMessage';
const PROMPTS =
  'PromptTemplate ChatPromptTemplate FewShotPromptTemplate MessagesPlaceholder AIMessagePromptTemplate HumanMessagePromptTemplate SystemMessagePromptTemplate';
const RUNNABLES =
  'Runnable RunnableBranch RunnableLambda RunnableMap RunnableParallel RunnablePassthrough RunnableSequence';

/** For each module, its names. `old=new` is one that was renamed, or is better replaced. */
export const HOMES: Record<CodeLanguage, Record<string, string>> = {
  python: {
    langchain_openai: 'ChatOpenAI AzureChatOpenAI OpenAI AzureOpenAI OpenAIEmbeddings',
    langchain_anthropic: 'ChatAnthropic',
    langchain_ollama: 'ChatOllama OllamaEmbeddings Ollama=OllamaLLM',
    'langchain_core.tools':
      'tool Tool StructuredTool BaseTool ToolException create_retriever_tool render_text_description render_text_description_and_args',
    'langchain_core.messages': MESSAGES,
    'langchain_core.prompts': `${PROMPTS} BasePromptTemplate BaseChatPromptTemplate StringPromptTemplate FewShotChatMessagePromptTemplate`,
    'langchain_core.output_parsers': 'StrOutputParser JsonOutputParser PydanticOutputParser',
    'langchain_core.runnables': RUNNABLES,
    'langchain_core.language_models': 'LLM BaseLLM BaseLanguageModel',
    'langchain_core.documents': 'Document',
    'langchain_core.agents': 'AgentAction AgentFinish',
    'langchain_core.callbacks':
      'CallbackManagerForToolRun AsyncCallbackManagerForToolRun BaseCallbackHandler',
    'langchain_core.utils.function_calling':
      'convert_to_openai_function convert_to_openai_tool format_tool_to_openai_function=convert_to_openai_function format_tool_to_openai_tool=convert_to_openai_tool convert_pydantic_to_openai_function=convert_to_openai_function',
    'langchain_classic.chains': 'LLMChain ConversationChain',
    'langchain_community.chat_models': 'ChatTongyi',
    'langchain_community.agent_toolkits': 'SQLDatabaseToolkit create_sql_agent',
    'langchain_community.utilities': 'SQLDatabase GoogleSerperAPIWrapper',
  },
  typescript: {
    '@langchain/openai': 'ChatOpenAI AzureChatOpenAI OpenAI OpenAIEmbeddings',
    '@langchain/anthropic': 'ChatAnthropic',
    '@langchain/ollama': 'ChatOllama Ollama OllamaEmbeddings',
    '@langchain/textsplitters': 'CharacterTextSplitter RecursiveCharacterTextSplitter',
    '@langchain/core/tools': 'tool Tool StructuredTool DynamicTool DynamicStructuredTool',
    '@langchain/core/messages': `${MESSAGES} AIChatMessage=AIMessage HumanChatMessage=HumanMessage SystemChatMessage=SystemMessage`,
    '@langchain/core/prompts': `${PROMPTS} BasePromptTemplate BaseChatPromptTemplate BaseStringPromptTemplate renderTemplate`,
    '@langchain/core/output_parsers':
      'BaseOutputParser OutputParserException StringOutputParser JsonOutputParser StructuredOutputParser CommaSeparatedListOutputParser',
    '@langchain/core/runnables': RUNNABLES,
    '@langchain/core/documents': 'Document',
    '@langchain/core/agents': 'AgentAction AgentFinish AgentStep',
    '@langchain/core/callbacks/base': 'BaseCallbackHandler',
    '@langchain/core/callbacks/manager': 'CallbackManager CallbackManagerForToolRun',
    '@langchain/core/outputs': 'LLMResult',
    '@langchain/core/prompt_values': 'BasePromptValue',
    '@langchain/core/utils/types': 'ChainValues InputValues PartialValues',
    '@langchain/classic/chains': 'LLMChain ConversationChain',
    '@langchain/core/utils/function_calling':
      'convertToOpenAIFunction convertToOpenAITool formatToOpenAIFunction=convertToOpenAIFunction formatToOpenAITool=convertToOpenAITool',
    // Today's `createOpenAIFunctionsAgent` offers `tools` and then waits for a `function_call`, so it calls nothing.
    '@langchain/classic/agents': 'AgentExecutor createOpenAIFunctionsAgent=createToolCallingAgent',
  },
};

interface Home {
  module: string;
  name: string;
}

interface Imported extends Home {
  alias: string;
  /** TypeScript's `type`. */
  prefix: string;
}

interface Statement {
  /** As the file has it. */
  old: string;
  module: string;
  items: Imported[];
  /** A statement of the same form. */
  write: (module: string, names: string) => string;
  /** What stands between a name and its alias. */
  as: string;
}

export interface MovedImport extends Pick<Statement, 'old' | 'module'> {
  today: string;
  /** Its names that are no longer there. */
  names: string[];
  /** Those of them that cannot be imported here from anywhere. */
  lost: string[];
}

function homeOf(old: string, language: CodeLanguage): Home | undefined {
  for (const [module, names] of Object.entries(HOMES[language])) {
    const found = names.split(' ').find((entry) => entry.split('=')[0] === old);
    if (found) return { module, name: found.split('=')[1] ?? old };
  }
  return undefined;
}

const itemsOf = (list: string, module: string): Imported[] =>
  list.split(',').flatMap((item) => {
    const [, prefix = '', name, alias = name] =
      /(type\s+)?([\w*]+)(?:(?:\s+as\s|\s*:)\s*(\w+))?/.exec(item) ?? [];
    return name && alias ? { module, name, alias, prefix } : [];
  });

function pythonImportAt(text: string): Statement | undefined {
  const [whole, indent, module, list] =
    /^([ \t]*)from\s+([\w.]+)\s+import\s+(\((?:#.*\r?\n|[^)#])*\)|(?:\\\r?\n|[^;#\r\n])*)/.exec(text) ?? [];
  if (!whole || !module || !list) return undefined;
  return {
    old: whole.trimEnd(),
    module,
    items: itemsOf(list.replace(/#.*/g, ''), module),
    write: (from, names) => `${indent}from ${from} import ${names}`,
    as: ' as ',
  };
}

function typeScriptImportAt(text: string): Statement | undefined {
  const [old, indent, keyword, list, module] =
    /^([ \t]*)(import|const|let|var)\s*\{([^}]*)\}\s*(?:from\s*|=\s*require\()["']([^"']+)["']\)?;?/.exec(
      text,
    ) ?? [];
  if (!old || !list || !module) return undefined;
  const isImport = keyword === 'import';
  return {
    old,
    module,
    items: itemsOf(list.replace(/\/\/.*|\/\*[^]*?\*\//g, ''), module),
    write: (from, names) =>
      `${indent}${keyword} { ${names} } ${isImport ? `from "${from}"` : `= require("${from}")`};`,
    as: isImport ? ' as ' : ': ',
  };
}

/** The import of names that the text starts with. */
export const importAt = (text: string, language: CodeLanguage): Statement | undefined =>
  language === 'python' ? pythonImportAt(text) : typeScriptImportAt(text);

/** Nothing if every name is at home. */
function moved(
  statement: Statement | undefined,
  home: (item: Home) => Home | undefined,
): MovedImport | undefined {
  if (!statement || !/^@?langchain/.test(statement.module)) return undefined;
  const byModule = new Map<string, string[]>();
  const [names, lost]: [string[], string[]] = [[], []];
  for (const item of statement.items) {
    const found = home(item);
    const { module, name } = found ?? item;
    if (!found) lost.push(name);
    if (!found || module !== item.module || name !== item.name) names.push(item.name);
    const written = item.prefix + (name === item.alias ? name : name + statement.as + item.alias);
    byModule.set(module, [...(byModule.get(module) ?? []), written]);
  }
  const today = [...byModule].map(([module, items]) => statement.write(module, items.join(', '))).join('\n');
  return names.length ? { old: statement.old, module: statement.module, today, names, lost } : undefined;
}

const IN_COMMUNITY =
  /^langchain\.(tools|utilities|llms|chat_models|embeddings|vectorstores|document_loaders)\b/;
/** What `langchain.agents` and its like still hold. */
const STAYED = /^(create_agent|AgentState|init_chat_model|BaseChatModel|ToolRuntime|Injected\w+)$/;

function pythonHome({ module, name }: Home): Home {
  if (module.endsWith('pydantic_v1')) return { module: 'pydantic', name };
  const heir = IN_COMMUNITY.test(module) ? 'langchain_community' : 'langchain_classic';
  const stays = STAYED.test(name) || module.startsWith('langchain.agents.middleware');
  return homeOf(name, 'python') ?? { module: stays ? module : module.replace(/^langchain\b/, heir), name };
}

function typeScriptHome({ module, name }: Home): Home | undefined {
  const heirs = [
    module.replace(/^langchain\//, '@langchain/classic/'),
    module.replace(/^langchain\//, '@langchain/core/'),
    module,
  ];
  const heir = heirs.find((each) => NPM_PACKAGES.flatMap(specifiersOf).includes(each));
  return homeOf(name, 'typescript') ?? (heir ? { module: heir, name } : undefined);
}

/** Today's form of the `from … import` statement that the text starts with, if that is another. */
export const pythonImportToday = (text: string): MovedImport | undefined =>
  moved(pythonImportAt(text), pythonHome);

/** The same for `import { … } from` and `const { … } = require()`. */
export const typeScriptImportToday = (text: string): MovedImport | undefined =>
  moved(typeScriptImportAt(text), typeScriptHome);
