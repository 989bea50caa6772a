import * as genai from '@google/genai';

export * from '@google/genai';

/** The build for browsers has no environment. Node's reads the key from it. */
export class GoogleGenAI extends genai.GoogleGenAI {
  constructor(options: genai.GoogleGenAIOptions = {}) {
    super({ ...options, apiKey: options.apiKey ?? process.env.GEMINI_API_KEY });
  }
}
