import type { Endpoint } from '../../core/endpoint';
import { t } from '../../state/preferences.svelte';

export const hostOf = ({ baseUrl }: Endpoint): string => (baseUrl ? new URL(baseUrl).host : '');

/** The host is always part of it, so that nobody sends a question to a place that they have not seen. */
export const connectionName = (endpoint: Endpoint): string =>
  [hostOf(endpoint), endpoint.model].filter(Boolean).join(' · ') || t().connection.unnamed;
