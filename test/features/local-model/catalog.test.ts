import { describe, expect, it } from 'vitest';
import {
  CATALOG,
  DEFAULT_MODEL,
  modelUrl,
  type CatalogModel,
} from '../../../src/features/local-model/catalog';
import { GRANITE } from '../../../src/node/model/granite';

const model: CatalogModel = { id: 'm', name: 'M', repo: 'org/m', file: 'm.gguf', bytes: 1, licence: 'MIT' };

describe('modelUrl', () => {
  it.each([
    ['', 'https://huggingface.co'],
    ['mirror.example/', 'https://mirror.example'],
    ['  HTTPS://Mirror.example//  ', 'https://mirror.example'],
    ['mirror.example:8443/hub/?from=chat#top', 'https://mirror.example:8443/hub'],
    ['http://school.example/my models', 'http://school.example/my%20models'],
    ['192.168.1.5:8000', 'http://192.168.1.5:8000'],
    ['localhost:8000/', 'http://localhost:8000'],
  ])('reads %j as %s', (hub, base) => {
    expect(modelUrl(model, hub)).toBe(`${base}/org/m/resolve/main/m.gguf`);
  });

  it.each(['ftp://mirror.example', 'not a hub', 'https://', '/models', 'javascript:alert(1)'])(
    'refuses %j',
    (hub) => {
      expect(() => modelUrl(model, hub)).toThrow(expect.objectContaining({ code: 'bad-hub', detail: hub }));
    },
  );
});

it('gives each catalog model its own id', () => {
  expect(new Set(CATALOG.map(({ id }) => id)).size).toBe(CATALOG.length);
});

it('starts with the very file that `npm run model` gets, and keeps the ids that workspaces have stored', () => {
  const { repo, revision, file } = GRANITE.published;
  expect(modelUrl(DEFAULT_MODEL, '')).toBe(`https://huggingface.co/${repo}/resolve/${revision}/${file.name}`);
  expect(DEFAULT_MODEL.bytes).toBe(file.bytes);
  expect(CATALOG.map(({ id }) => id)).toEqual([
    'granite-4.0-350m',
    'qwen3-0.6b',
    'qwen3-1.7b',
    'qwen2.5-0.5b',
  ]);
});
