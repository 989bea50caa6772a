import { networkInputSchema } from '../../kernel/access/exchange';
import { standIn, type GivenSecrets } from '../../kernel/access/stand-in';
import type { Capabilities } from '../../kernel/capability';
import { fail, succeed } from '../../kernel/failure';
import { newId } from '../../kernel/id';
import type { Gateways } from './gateways';
import { serveRequest } from './serve-request';

/** What the user has granted, as it is at each moment. */
export interface Grants {
  origins: () => string[];
  secrets: () => Record<string, string>;
  /** Saves that the call has begun, so that not even a crash can make its request go twice. */
  beforeRequest?: () => Promise<void>;
}

export function grantedCapabilities(
  gateways: Gateways,
  grants: Grants,
): Pick<Capabilities, 'network' | 'secrets'> {
  const seal = `-${newId()}`;
  const open = new Map<number | undefined, AbortController>();
  return {
    secrets: {
      give(purpose): GivenSecrets {
        const values = grants.secrets();
        if (purpose !== 'load') return { values, seal };
        const standIns = Object.keys(values).map((name) => [name, standIn(name, seal)]);
        return { values: Object.fromEntries(standIns), seal };
      },
    },
    network: {
      give: () => grants.origins(),
      async serve(input, { signal, notify }) {
        const { data: request } = networkInputSchema.safeParse(input);
        if (!request) return fail({ code: 'network', detail: 'the request is malformed.' });
        if ('cancel' in request) {
          const reason = new DOMException('', request.isTimeout ? 'TimeoutError' : 'AbortError');
          return succeed(open.get(request.cancel)?.abort(reason));
        }

        const cancelling = new AbortController();
        open.set(request.id, cancelling);
        await grants.beforeRequest?.();
        return serveRequest(
          gateways,
          request,
          { origins: grants.origins(), secrets: { values: grants.secrets(), seal } },
          { signal: AbortSignal.any([signal, cancelling.signal]), notify },
        ).finally(() => open.delete(request.id));
      },
    },
  };
}
