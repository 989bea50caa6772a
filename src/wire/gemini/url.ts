// Gemini names the model, and asks for a stream, in the URL.

/** Google's own list says `models/gemini-…`, and a tuned model is `tunedModels/…`. */
export const modelName = (model: string): string =>
  /^(tunedM|m)odels\//.test(model) ? model : `models/${model}`;

export const modelIn = (url: string): string =>
  /\/(?:tunedM|m)odels\/([^?]*)(?::|%3A)\w+\/*(?:\?|$)/i.exec(url)?.[1] ?? '';

export const asksForStream = (url: string): boolean => /(:|%3A)streamGenerateContent/i.test(url);
