// Tools that the provider runs itself. They can carry a script's words to any host, so they need permission.
import { asList, asObject, asText, type JsonObject } from '../kernel/json';

/** Kinds that only ask the client to act. Any other counts as hosted, known to us or not. */
const CLIENT_TYPE =
  /^(function|custom|namespace|local_shell|apply_patch|computer(_use_preview)?|(bash|text_editor|computer|memory)_\d+)$/;
const FUNCTION_FIELD = /^(function|function_?declarations)$/i;
/** Fields that switch on a search or a plug-in at OpenAI, Qwen, xAI, OpenRouter and Azure. */
const SWITCHES = [
  'web_search_options',
  'enable_search',
  'enable_code_interpreter',
  'search_parameters',
  'plugins',
  'data_sources',
];

/** A remote server is granted by its address. */
const serverName = (kind: string, address: unknown): string => `${kind} ${asText(address)}`.trim();

function hostedIn(entry: unknown): string[] {
  const tool = asObject(entry);
  const type = asText(tool.type);
  if (!type) {
    // Anthropic's own tools have a name and no type, and Gemini's hosted ones go by their field.
    return 'name' in tool
      ? []
      : Object.keys(tool).filter((field) => tool[field] && !FUNCTION_FIELD.test(field));
  }
  if (CLIENT_TYPE.test(type)) return asList(tool.tools).flatMap(hostedIn);
  const address = tool.server_url ?? tool.connector_id ?? asObject(tool.function).name;
  return [serverName(type, address ?? asObject(tool[type]).server_url)];
}

export function hostedToolsIn(body: JsonObject): string[] {
  // A Responses request can add tools in the middle of its input.
  const lists = [
    body,
    ...asList(body.input)
      .map(asObject)
      .filter(({ type }) => type !== 'mcp_list_tools'),
  ];
  return [
    ...new Set([
      ...lists.flatMap(({ tools }) => [tools ?? []].flat().flatMap(hostedIn)),
      ...asList(body.mcp_servers).map((server) => serverName('mcp', asObject(server).url)),
      ...SWITCHES.filter((field) => body[field]),
    ]),
  ];
}
