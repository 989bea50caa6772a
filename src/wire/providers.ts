import type { JsonObject } from '../kernel/json';
import { NO_FOREIGN_FIELDS, type MendId } from './mends';

interface Provider {
  id: string;
  /** A brand, as its owner writes it. */
  name: string;
  /** The first is the default. `<…>` stands for what the user must fill in. */
  baseUrls: string[];
  /** The format of a new connection to it. Unset is Chat Completions. */
  api?: string;
  /** Where it speaks Chat Completions, if not at its base URLs. */
  chatUrl?: string;
  /** It runs on the user's machine and needs no key by default. */
  local?: boolean;
  /** The header that carries the bare key, in place of `Authorization: Bearer`. */
  keyHeader?: string;
  headers?: Record<string, string>;
  /** Its `/models` takes the key in another way than its chat route. */
  listing?: { keyHeader: string; headers: Record<string, string> };
  tokenLimitField?: 'max_completion_tokens';
  /** How another source's history must be fitted. A server's refusal adds to these. */
  mends?: MendId[];
  /** Its rate limit has the code and the words of OpenAI's empty balance. */
  rateLimitsAsQuota?: boolean;
  extraBody?: JsonObject;
}

const PRESETS = [
  { id: 'deepseek', name: 'DeepSeek', baseUrls: ['https://api.deepseek.com'], mends: ['empty-reasoning'] },
  {
    id: 'qwen',
    name: 'Qwen (DashScope)',
    baseUrls: ['dashscope', 'dashscope-intl', 'dashscope-us'].map(
      (host) => `https://${host}.aliyuncs.com/compatible-mode/v1`,
    ),
    rateLimitsAsQuota: true,
  },
  {
    id: 'kimi',
    name: 'Kimi (Moonshot)',
    baseUrls: ['https://api.moonshot.cn/v1', 'https://api.moonshot.ai/v1'],
    mends: ['blank-reasoning'],
  },
  {
    id: 'glm',
    name: 'GLM (Zhipu)',
    baseUrls: ['https://open.bigmodel.cn/api/paas/v4', 'https://api.z.ai/api/paas/v4'],
  },
  {
    id: 'siliconflow',
    name: 'SiliconFlow',
    baseUrls: ['https://api.siliconflow.cn/v1', 'https://api.siliconflow.com/v1'],
  },
  {
    id: 'openai',
    name: 'OpenAI',
    baseUrls: ['https://api.openai.com/v1'],
    tokenLimitField: 'max_completion_tokens',
    mends: ['short-ids'],
  },
  {
    id: 'azure',
    name: 'Azure OpenAI',
    baseUrls: ['https://<resource>.openai.azure.com/openai/v1'],
    keyHeader: 'api-key',
    tokenLimitField: 'max_completion_tokens',
    mends: ['short-ids'],
  },
  {
    id: 'anthropic',
    name: 'Anthropic',
    baseUrls: ['https://api.anthropic.com/v1'],
    api: 'anthropic',
    // For connections that speak Chat Completions to it.
    headers: { 'anthropic-dangerous-direct-browser-access': 'true' },
    listing: { keyHeader: 'x-api-key', headers: { 'anthropic-version': '2023-06-01' } },
    mends: ['plain-ids'],
  },
  {
    id: 'gemini',
    name: 'Gemini',
    baseUrls: ['https://generativelanguage.googleapis.com/v1beta'],
    api: 'gemini',
    chatUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    mends: ['signed-calls'],
    rateLimitsAsQuota: true,
  },
  // Mistral refuses fields that it does not know, and counts tokens without being asked.
  {
    id: 'mistral',
    name: 'Mistral',
    baseUrls: ['https://api.mistral.ai/v1'],
    extraBody: { stream_options: null },
    mends: [...NO_FOREIGN_FIELDS, 'answered-results', 'nine-character-ids'],
  },
  { id: 'groq', name: 'Groq', baseUrls: ['https://api.groq.com/openai/v1'], mends: NO_FOREIGN_FIELDS },
  { id: 'openrouter', name: 'OpenRouter', baseUrls: ['https://openrouter.ai/api/v1'] },
  { id: 'ollama', name: 'Ollama', baseUrls: ['http://localhost:11434/v1'], local: true },
  { id: 'lmstudio', name: 'LM Studio', baseUrls: ['http://localhost:1234/v1'], local: true },
  { id: 'llamacpp', name: 'llama.cpp', baseUrls: ['http://localhost:8080/v1'], local: true },
  { id: 'vllm', name: 'vLLM', baseUrls: ['http://localhost:8000/v1'], local: true },
] as const satisfies Provider[];

export type ProviderId = (typeof PRESETS)[number]['id'];
export type Preset = Provider & { id: ProviderId };
export const PROVIDERS: readonly Preset[] = PRESETS;

const hostOf = (url: string): string => url.split('/')[2]?.replace('127.0.0.1', 'localhost') ?? '';

/** The preset that an address belongs to. Undefined means Custom. */
export function providerOf(baseUrl: string): Preset | undefined {
  const host = hostOf(baseUrl);
  return PROVIDERS.find(({ baseUrls }) =>
    baseUrls
      .map(hostOf)
      .some((known) => (known.includes('>') ? host.endsWith(known.replace(/^.*>/, '')) : host === known)),
  );
}

/** The preset's own addresses for a format. */
export const presetUrls = (preset: Preset | undefined, api = 'chat'): string[] =>
  preset?.chatUrl && api === 'chat' ? [preset.chatUrl] : (preset?.baseUrls ?? []);
