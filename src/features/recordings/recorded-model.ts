import type { JsonObject } from '../../kernel/json';
import type { Model } from '../../kernel/model';
import { chatFormat } from '../../wire/chat';
import { FORMATS } from '../../wire/formats';
import { wireModel } from '../../wire/wire-model';
import type { Playable, Playback } from './play-reply';

/** The recording's connection may have spoken another format, which has its own names for the options. */
function inChatNames(options: JsonObject = {}): JsonObject {
  const chatName = (field: string): string => {
    if (chatFormat.optionFields.has(field)) return field;
    const option = FORMATS.map(({ optionFields }) => optionFields.get(field)).find(Boolean);
    return [...chatFormat.optionFields].find(([, known]) => known === option)?.[0] ?? field;
  };
  return Object.fromEntries(Object.entries(options).map(([field, value]) => [chatName(field), value]));
}

export function recordedModel(recording: Playable, playback: Playback = {}): Model {
  const model = wireModel({
    source: 'recorded',
    format: chatFormat,
    target: { baseUrl: '', model: 'recording' },
    extraBody: {
      ...inChatNames(typeof recording === 'function' ? {} : recording.extraBody),
      stream_options: null,
    },
    send: async (...asked) => (await import('./play-reply')).playReply(recording, playback, ...asked),
  });

  return {
    ...model,
    async complete(request, options) {
      // No server answered, so there is no HTTP status. A request that left the recording is worth reading too.
      const { status: _, ...completion } = await model.complete(request, options);
      return { ...completion, sent: model.encode(request) };
    },
  };
}
