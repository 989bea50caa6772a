import { dequal } from 'dequal/lite';
import { currentPath, leaves, pathTo, type Conversation } from '../../kernel/conversation';
import { compact, type JsonObject } from '../../kernel/json';
import type { WireRequest } from '../../kernel/model';
import { trafficOf, type AiStep, type Path, type Step } from '../../kernel/step';
import { requestsOn } from '../../kernel/stored-request';
import { isTextStrategy } from '../../kernel/strategies';
import { splitThinking } from '../../kernel/thinking';
import { findFormat, FORMATS } from '../../wire/formats';
import { decodeRequest, serverOf } from '../../wire/servers';
import type { Served } from '../../wire/wire-format';
import type { Recording, Turn } from './recording';
import { isSameText, seenIn, type Seen } from './seen';

/** Only these are recorded, so that nothing else can be played under a model's name. */
export const isRealReply = (step: Step): step is AiStep =>
  step.kind === 'ai' &&
  (step.source === 'endpoint' || step.source === 'local') &&
  step.traffic !== undefined &&
  !step.edited &&
  !step.imported;

/** What a script wrote or repeated itself is not missed: it will do so again. */
export const isLeftOut = (step: Step): boolean =>
  step.kind === 'ai' && !(step.byScript && !step.traffic) && !isRealReply(step);

/** The reply before its agent type read it, for the replay reads it again. */
function replyOf({ strategy, content, reasoning, calls, notes, finishReason, usage }: AiStep): Turn['reply'] {
  const invented = notes.find(({ code }) => code === 'observation-cut')?.subject;
  return compact({
    content: invented ? `${content}\n${invented}` : content,
    reasoning: reasoning === splitThinking(content).thinking ? undefined : reasoning,
    calls: isTextStrategy(strategy)
      ? []
      : calls.map(({ id, name, argsText }) => ({ id, name, arguments: argsText })),
    finishReason,
    usage: usage && { input: usage.input, output: usage.output },
  });
}

export function difference(seen: Seen, before: Seen | undefined): Pick<Turn, 'changed' | 'kept' | 'added'> {
  const { messages, ...setup } = seen;
  const older = before?.messages ?? [];
  let kept = 0;
  while (kept < older.length && dequal(older[kept], messages[kept])) kept++;
  const changed = Object.entries(setup).filter(
    ([name, value]) => !isSameText(value, before?.[name as keyof Seen]),
  );
  return { changed: Object.fromEntries(changed), kept, added: messages.slice(kept) };
}

/** The path's requests, each with whatever it left its server to remember. */
function wholeRequestsOn(path: Path): Map<string, WireRequest> {
  const requests = requestsOn(path);
  const served: Served[] = [];
  for (const step of path) {
    const sent = requests.get(step.id);
    const format = sent && findFormat(sent.format);
    const recalled = format && serverOf(format).recall?.(sent.body, served);
    if (!sent || !recalled?.ok) continue;
    requests.set(step.id, { ...sent, body: recalled.value });
    served.push({ body: recalled.value, raw: trafficOf(step)?.raw ?? '' });
  }
  return requests;
}

/** The real replies of every branch, those on show first. Undefined when the branch on show has none. */
export function record(conversation: Conversation, extraBody: JsonObject = {}): Recording | undefined {
  const shown = currentPath(conversation);
  const first = shown.find(isRealReply);
  if (!first) return undefined;

  const turns = new Map<string, Turn>();
  let before: Seen | undefined;
  for (const path of [shown, ...leaves(conversation).map(({ id }) => pathTo(conversation, id))]) {
    const requests = wholeRequestsOn(path);
    for (const step of path.filter(isRealReply)) {
      const sent = requests.get(step.id);
      if (!sent || turns.has(step.id)) continue;
      const seen = seenIn(sent);
      const model = step.model ?? decodeRequest(sent).model;
      turns.set(step.id, { model, ...difference(seen, before), reply: replyOf(step) });
      before = seen;
    }
  }

  const options = Object.entries(extraBody).filter(([field]) =>
    FORMATS.some(({ optionFields }) => optionFields.has(field)),
  );
  const answered = shown.slice(0, shown.findLastIndex(isRealReply));
  return compact({
    questions: answered.flatMap((step) => (step.kind === 'human' && !step.byScript ? step.content : [])),
    strategy: first.strategy,
    extraBody: options.length ? Object.fromEntries(options) : undefined,
    turns: [...turns.values()],
  });
}
