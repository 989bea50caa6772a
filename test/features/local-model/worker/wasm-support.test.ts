import { afterEach, beforeEach, expect, it } from 'vitest';
import { compilingWasm } from '../../../../src/features/local-model/worker/wasm-support';
import { startModelHost, type ModelHost } from '../../../support/model-host';

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

let host: ModelHost;

beforeEach(async () => {
  host = await startModelHost({ bytes: EMPTY_MODULE });
});
afterEach(() => host.close());

it('accepts a module', async () => {
  expect(new Uint8Array(await compilingWasm(host.url))).toEqual(EMPTY_MODULE);
});

it.each([
  ['a missing file', { status: 404 }],
  ['a web page', { bytes: new TextEncoder().encode('<!doctype html>') }],
])('reports %s', async (_name, behaviour) => {
  Object.assign(host.behaviour, behaviour);
  await expect(compilingWasm(host.url)).rejects.toMatchObject({ code: 'engine-unavailable' });
});
