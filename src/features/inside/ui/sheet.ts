import type { Load } from '../../../playground/feature';

/** One function, so that `view.overEditor` can be compared with it. */
export const loadSheet: Load = () => import('./ReadsSheet.svelte');
