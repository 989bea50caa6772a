import { routeUrl, type Endpoint } from '../../kernel/endpoint';
import { trafficOf, type Step } from '../../kernel/step';
import { chatFormat } from '../chat';
import { formatOf } from '../formats';
import { providerOf } from '../providers';

/** Its build's number and commit. */
const FINGERPRINT = /"system_fingerprint":\s*"b\d+-\w+"/;

/** Goes by the address's latest reply among `steps`, or else by its preset. The server is asked nothing. */
export function isLlamaCpp(endpoint: Endpoint, steps: readonly Step[]): boolean {
  const preset = providerOf(endpoint.baseUrl);
  if (!endpoint.baseUrl || formatOf(endpoint) !== chatFormat || (preset && !preset.local)) return false;
  const url = routeUrl(endpoint.baseUrl, chatFormat.route(endpoint.model, false));
  const latest = steps.findLast((step) => step.kind === 'ai' && step.traffic?.request.url === url);
  const raw = latest && trafficOf(latest)?.raw;
  return raw ? FINGERPRINT.test(raw) : preset?.id === 'llamacpp';
}
