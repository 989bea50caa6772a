import { LocalModelError } from './errors';

export interface CatalogModel {
  readonly id: string;
  readonly name: string;
  readonly repo: string;
  /** A commit. Unset means the repository's newest. */
  readonly revision?: string;
  readonly file: string;
  /** Shown before downloading. The size that the hub reports wins once the download starts. */
  readonly bytes: number;
  /** The size of the file that `npm run model` makes from the weights, when it cannot get the maker's. */
  readonly convertedBytes?: number;
  readonly licence: string;
}

export const DEFAULT_HUB = 'https://huggingface.co';

export const DEFAULT_MODEL: CatalogModel = {
  id: 'granite-4.0-350m',
  name: 'Granite 4.0 350M',
  repo: 'ibm-granite/granite-4.0-350m-GGUF',
  revision: 'b8208a86a58427e1739265318028eb5895b74bf2',
  file: 'granite-4.0-350m-Q8_0.gguf',
  bytes: 378_138_016,
  convertedBytes: 378_136_800,
  licence: 'Apache-2.0',
};

/** Ungated, single-file models whose own chat template supports tools. Workspaces store their ids. */
export const CATALOG: readonly CatalogModel[] = [
  DEFAULT_MODEL,
  {
    id: 'qwen3-0.6b',
    name: 'Qwen3 0.6B',
    repo: 'Qwen/Qwen3-0.6B-GGUF',
    file: 'Qwen3-0.6B-Q8_0.gguf',
    bytes: 639_446_688,
    licence: 'Apache-2.0',
  },
  {
    id: 'qwen3-1.7b',
    name: 'Qwen3 1.7B',
    // Qwen's own repository has only an 8-bit file, of 1.8 GB.
    repo: 'unsloth/Qwen3-1.7B-GGUF',
    file: 'Qwen3-1.7B-Q4_K_M.gguf',
    bytes: 1_107_409_472,
    licence: 'Apache-2.0',
  },
  {
    id: 'qwen2.5-0.5b',
    name: 'Qwen2.5 0.5B Instruct',
    repo: 'Qwen/Qwen2.5-0.5B-Instruct-GGUF',
    file: 'qwen2.5-0.5b-instruct-q4_k_m.gguf',
    bytes: 491_400_032,
    licence: 'Apache-2.0',
  },
];

/** `hub` is a base URL as people paste it: the scheme is optional, and blank means the default hub. */
export function modelUrl(model: CatalogModel, hub: string): string {
  const base = parseHub(hub.trim() || DEFAULT_HUB);
  const folder = base.pathname.replace(/\/+$/, '');
  return `${base.origin}${folder}/${model.repo}/resolve/${model.revision ?? 'main'}/${model.file}`;
}

function parseHub(hub: string): URL {
  const address = hub.includes('://') ? hub : `${likelyScheme(hub)}://${hub}`;
  // Chromium escapes a space in a host name instead of refusing it.
  if (!/^https?:\/\/[^\s/]+(\/|$)/i.test(address) || !URL.canParse(address)) {
    throw new LocalModelError('bad-hub', hub);
  }
  return new URL(address);
}

/** A classroom server known only by its number rarely has a certificate. */
function likelyScheme(hub: string): 'http' | 'https' {
  return /^(localhost|\d+(\.\d+){3})([:/]|$)/i.test(hub) ? 'http' : 'https';
}
