// Reads a request as what the model saw, so that requests in any format can be compared.
import { asObject, compact } from '../../kernel/json';
import type { Message, WireCall, WireRequest } from '../../kernel/model';
import { attachmentsOf } from '../../kernel/parts';
import { fingerprint } from '../../kernel/renames/fingerprint';
import { formatOf } from '../../wire/formats';
import { decodeRequest, optionIn } from '../../wire/servers';
import type { Option } from '../../wire/wire-format';
import type { Heard, Setup } from './recording';

export interface Seen extends Setup {
  messages: Heard[];
}

/** A text agent hands results over in the user's voice. */
const OBSERVATION = /^(Observation|Intermediate answer): /;

export const callText = ({ name, arguments: text }: WireCall): string => `${name}(${text})`;

function hear(message: Message, before: Heard | undefined): Heard {
  const { role, content } = message;
  if (message.role === 'assistant') {
    const calls = message.calls.map(callText);
    return { role: 'assistant', content: content.trim(), ...(calls.length > 0 && { calls }) };
  }
  if (role === 'tool') return { role: 'result', content };
  if (role === 'user' && before?.role === 'assistant' && OBSERVATION.test(content))
    return { role: 'result', content: content.replace(OBSERVATION, '') };
  const attached = attachmentsOf(message).map((part) => fingerprint(JSON.stringify(part)));
  return { role, content, ...(attached.length > 0 && { attached }) };
}

function hearAll(history: Message[]): Heard[] {
  const messages: Heard[] = [];
  for (const entry of history) {
    const last = messages.at(-1);
    const message = hear(entry, last);
    if (message.role !== 'assistant') messages.push(message);
    else if (last?.role === 'assistant') {
      // Some formats cannot tell two replies in a row from one.
      last.content = [last.content, message.content].filter(Boolean).join('\n\n');
      if (message.calls) last.calls = [...(last.calls ?? []), ...message.calls];
    } else {
      // Mistral is sent a result again as the assistant's answer. Other servers are not.
      const repeatsResult = last?.role === 'result' && message.content === (last.content.trim() || '…');
      if (message.calls || !repeatsResult) messages.push(message);
    }
  }
  return messages;
}

export function seenIn(sent: WireRequest): Seen {
  const decoded = decodeRequest(sent);
  const { tools, legacyFunctions, strict, messages: history } = decoded.request;
  const option = (name: Option): unknown => optionIn(decoded, formatOf({ api: sent.format }), name);
  const messages = hearAll(history);
  return {
    system: messages[0]?.role === 'system' ? (messages.shift()?.content ?? '') : '',
    tools,
    // Recordings store these names.
    options: compact({
      legacy_functions: tools.length ? legacyFunctions : undefined,
      tool_choice: asObject(option('toolChoice')).name ?? option('toolChoice'),
      parallel_tool_calls: option('parallelToolCalls'),
      strict,
      temperature: option('temperature'),
      max_tokens: option('maxTokens'),
    }),
    messages,
  };
}

/** As text, since the order of a schema's properties is part of what the model reads. */
export const isSameText = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
