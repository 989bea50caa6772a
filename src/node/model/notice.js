import { readFileSync } from 'node:fs';

/**
 * Whoever serves the model passes it on, and its licence asks for a copy of itself and a note of any change.
 * @param {import('./granite.js').PinnedModel} model
 * @param {string} sha256
 */
export function noticeOf({ name, maker, published, weights }, sha256) {
  const isPublished = sha256 === published.file.sha256;
  const { repo, revision } = isPublished ? published : weights;
  return `${published.file.name} is ${name}, by ${maker}, under the Apache License 2.0, which follows.
${isPublished ? 'It is unchanged from' : 'Toolglass converted it to GGUF, and rounded it to Q8_0, from the weights at'}
https://huggingface.co/${repo}/tree/${revision}
SHA-256: ${sha256}

${readFileSync(new URL('apache-2.0.txt', import.meta.url), 'utf8')}`;
}
