import type { WireRequest } from '../../../kernel/model';
import type { ModelSource } from '../../../kernel/model-source';
import type { Step } from '../../../kernel/step';

/** Who answers now, and a request as that source would send it. */
interface Present {
  source: ModelSource;
  sample: WireRequest;
}

/** A server that has been given another file under the same name cannot be told from here. */
export function wentToPresent(request: WireRequest, outcome: Step | undefined, present: Present): boolean {
  if (outcome?.imported) return false;
  if (outcome?.kind === 'ai' && outcome.source !== present.source) return false;
  return request.url === present.sample.url && request.body.model === present.sample.body.model;
}
