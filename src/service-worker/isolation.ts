// The in-page model's threads need cross-origin isolation, and a static host sends no headers.
// Unlike COOP and COEP, this policy asks nothing of other sites. Browsers that do not know it ignore it.
import type { WorkboxPlugin } from 'workbox-core';
import { ISOLATED } from '../platform/offline/caches';

const asksForIt = ({ url, destination }: Request): boolean =>
  destination === 'iframe' && new URL(url).search === ISOLATED;

export const isolation: WorkboxPlugin = {
  async handlerWillRespond({ request, response }) {
    if (!asksForIt(request)) return response;
    const isolated = new Response(response.body, response);
    isolated.headers.set('Document-Isolation-Policy', 'isolate-and-credentialless');
    return isolated;
  },
};
