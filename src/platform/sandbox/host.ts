import type { Result } from '../../kernel/failure';
import type { NpmPacks } from './npm-packs';
import type { Relayed } from '../network/relay';

export interface Progress {
  bytes: number;
  total: number;
  /** The package that is on its way, unless it is Python itself. */
  pack?: string;
}

export type OnDownload = (download: Progress | undefined) => void;

/** All that a worker needs, since it can load nothing itself. */
export interface RuntimeFiles {
  code: string;
  payload?: unknown;
}

export interface SandboxFrame {
  port: MessagePort;
  /** Removing the frame stops busy code at once, which `terminate()` does not. */
  destroy: () => void;
  hasCrashed: () => Promise<boolean>;
}

export interface NetworkFrame {
  post: (request: Relayed, port: MessagePort) => void;
  destroy: () => void;
}

/** What running code needs of a browser. Unit tests have one that works in Node. */
export interface SandboxHost {
  fetchNpmPacks: NpmPacks['read'];
  openToolsFrame: (fetching: Promise<Result<RuntimeFiles>>) => Promise<Result<SandboxFrame>>;
  /** A frame that can reach these origins and no other. */
  openNetworkFrame: (origins: string[], onCrash: () => void) => Promise<NetworkFrame>;
  /** Python's archives, by name. They are bytes, since WebKit lets the sandbox read no Blob. */
  fetchPython: (onDownload?: OnDownload) => Promise<Result<Record<string, Uint8Array>>>;
  /** The archives of Python packages that come on demand. */
  fetchPacks: (packs: string[], onDownload?: OnDownload) => Promise<Result<Uint8Array[]>>;
}
