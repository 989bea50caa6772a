import { findTool } from '../../../kernel/call-tool';
import type { Capabilities } from '../../../kernel/capability';
import { failureText, type Failure } from '../../../kernel/failure';
import type { Folder } from '../../../kernel/files/schema';
import type { Tool, ToolSpec } from '../../../kernel/tool';
import type { SandboxHost } from '../../../platform/sandbox/host';
import type { ScriptRun } from '../../../platform/sandbox/offers';
import type { LoadedTools } from '../../../platform/sandbox/sandbox';
import { WorkspaceTools } from '../../../platform/sandbox/workspace-tools';
import { folderCapability } from '../../folder/feature';
import type { Kit } from '../run';

export interface TrialSandboxOptions {
  sandbox: SandboxHost;
  timeoutMs: () => number;
  /** All but the folder, of which a sandbox has its own copy. */
  capabilities: Capabilities;
  /** The tools of the MCP servers that are connected now. */
  remoteTools: () => Tool[];
  /** They tell of a script's tools that loading does not reach. */
  runs?: ScriptRun[];
}

/** Where trials run their tools, one trial after another, apart from the playground's sandbox and folder. */
export class TrialSandbox {
  readonly #kit: Kit;
  readonly #remoteTools: () => Tool[];
  readonly #sandboxes: WorkspaceTools;
  readonly #runs: ScriptRun[] | undefined;
  #folder: Folder | undefined;
  #loading: Promise<LoadedTools> | undefined;

  constructor(kit: Kit, { sandbox, timeoutMs, capabilities, remoteTools, runs }: TrialSandboxOptions) {
    this.#kit = kit;
    this.#remoteTools = remoteTools;
    this.#runs = runs;
    const folder = folderCapability({
      isOpen: () => true,
      read: () => this.#folder,
      write: (changed) => (this.#folder = changed),
    });
    this.#sandboxes = new WorkspaceTools({ sandbox, timeoutMs, capabilities: { ...capabilities, folder } });
  }

  /** Tools under these words, with nothing left of the last trial. Their code loads at the first call. */
  fresh(specs: ToolSpec[]): Tool[] {
    this.#folder = this.#kit.folder;
    this.#loading = undefined;
    return specs.map((spec) => {
      const listed = this.#kit.tools.find(({ name }) => name === spec.name);
      if (!listed) return { spec, returnDirect: false };
      const { returnDirect, server } = listed;
      return server ? this.#remote(spec, server) : { spec, returnDirect, call: this.#localCall(spec.name) };
    });
  }

  dispose(): void {
    this.#sandboxes.dispose();
  }

  #remote(spec: ToolSpec, server: string): Tool {
    const failure: Failure = { code: 'mcp-lost', subject: server };
    const lost = { returnDirect: false, call: async () => ({ failure }) };
    return { ...(findTool(this.#remoteTools(), spec.name) ?? lost), spec };
  }

  #localCall(name: string): Tool['call'] {
    return async (args, options) => {
      const loading = (this.#loading ??= this.#sandboxes.loadAfresh(this.#kit.files, this.#runs));
      // Stop does not wait for Python to start.
      const stop = (): void => this.dispose();
      options.signal.addEventListener('abort', stop);
      const { tools, failures } = await loading;
      options.signal.removeEventListener('abort', stop);
      const detail = failures[0] ? failureText(failures[0]) : `Loading the files did not define ${name}.`;
      return findTool(tools, name)?.call?.(args, options) ?? { failure: { code: 'sandbox-failed', detail } };
    };
  }
}
