// A loop or an agent, written around the workspace's tools.
import { unusedName } from '../../../kernel/names';
import type { SourceFile } from '../../../kernel/source-file';
import { isAside, type Tool } from '../../../kernel/tool';
import {
  BASE_URL_VARIABLE,
  MODEL_VARIABLE,
  secretVariables,
} from '../../../playground/connection/key-variables';
import type { HeldTool, Holder, Language, PlacedFile, Project, WrittenForm } from './language';
import { planServers, variablesOf, type McpPlan } from './mcp-plan';
import { noteOn, settingNotes } from './notes';
import type { ProgramInput } from './plan';

/** Another SDK's tool object, or a function beside a raw schema, is nothing that LangChain's loop can call. */
const suitsLangChain = ({ call, origin }: Tool): boolean => !!call && (!origin || origin.form === 'function');

function exposeAll(
  placed: PlacedFile[],
  tools: Tool[],
  language: Language,
): { files: SourceFile[]; holders: Map<Tool, Holder> } {
  const holders = new Map<Tool, Holder>();
  const files = placed.map((file): SourceFile => {
    const defined = tools.filter((tool) => suitsLangChain(tool) && tool.location?.file === file.origin);
    if (!defined.length) return file;
    const exposed = language.expose(file, defined);
    for (const [tool, holder] of exposed.holders) holders.set(tool, holder);
    return { name: file.name, source: exposed.source };
  });
  return { files, holders };
}

/** The ending keeps a tool called "class" or "import" from being a keyword. */
const variableFor = (toolName: string): string =>
  `${toolName.replace(/\W/g, '_').replace(/^\d/, '_$&')}_tool`;

export function writtenProgram(
  input: ProgramInput,
  placed: PlacedFile[],
  language: Language,
  form: WrittenForm,
  takenStems: Set<string>,
): Project {
  const { files, holders } = exposeAll(placed, input.tools, language);
  const enabled = input.tools.filter(
    (tool) => !isAside(tool) && !input.settings.disabledTools.includes(tool.spec.name),
  );

  // A tool whose code cannot come along still has its schema sent, so that the model sees the same.
  const todo = unusedName('todo_tools', takenStems) + language.extension;
  const unwritten = new Map<string, Tool>();
  const mcpFile = unusedName('mcp_tools', takenStems) + language.extension;
  const remote: McpPlan['tools'] = new Map();
  const variables = new Set<string>();
  const held = enabled.map((tool): HeldTool => {
    const { name } = tool.spec;
    const holder = holders.get(tool);
    if (holder) return { name, ...holder };
    const variable = unusedName(variableFor(name), variables);
    if (tool.server) {
      const { name: server, toolName: ownName } = tool.server;
      remote.set(variable, { server, ownName, name: name === ownName ? undefined : name });
      return { name, file: mcpFile, variable };
    }
    unwritten.set(variable, tool);
    return { name, file: todo, variable };
  });
  if (unwritten.size) files.push({ name: todo, source: language.unwritten(unwritten) });
  const servers = planServers(
    (input.mcpServers ?? []).filter(({ name }) => enabled.some(({ server }) => server?.name === name)),
  );
  if (remote.size) files.push({ name: mcpFile, source: language.mcp({ servers, tools: remote }) });

  const injecting = language.withInjection(files, input.settings);
  const plan = {
    ...input,
    specs: enabled.map(({ spec }) => spec),
    injects: Boolean(injecting),
    hasDirectTools: enabled.some(({ returnDirect }) => returnDirect),
    mcpFile: remote.size ? mcpFile : undefined,
  };
  const name = unusedName('main', takenStems) + language.extension;
  const unwrittenNames = (hasCode: boolean): string[] =>
    [...unwritten.values()].filter(({ call }) => Boolean(call) === hasCode).map(({ spec }) => spec.name);
  const serverNames = servers.map((server) => server.name);
  const importedScripts = files
    .filter((file) => language.isScript(file.source) && held.some((tool) => tool.file === file.name))
    .map((file) => file.name);
  return {
    files: [{ name, source: language.main(form, plan, held, files) }, ...(injecting ?? files)],
    entries: [name],
    variables: [
      ...(input.endpoint.baseUrl ? [] : [BASE_URL_VARIABLE, MODEL_VARIABLE]),
      ...secretVariables(input.access),
      ...servers.flatMap(variablesOf),
    ],
    notes: [
      ...settingNotes(input),
      ...noteOn('schema-only', unwrittenNames(false), todo),
      ...noteOn('out-of-reach', unwrittenNames(true), todo),
      ...noteOn('mcp', serverNames, mcpFile),
      ...noteOn('imports-script', importedScripts),
    ],
  };
}
