// `baseURL: process.env.BASE_URL` may give an SDK a stand-in, which is no address. It must still reach `fetch`.
import { standIn } from '../../kernel/access/stand-in';

const START = standIn('', '');
const ORIGIN = 'https://stand-in.invalid/';

const asAddress = (text: string): string => (text.startsWith(START) ? ORIGIN + text : text);

/** The `URL` of packages. */
export const UrlOrStandIn = new Proxy(URL, {
  construct: (kind, [url, base]: [unknown, string?]) =>
    new kind(base === undefined ? asAddress(String(url)) : String(url), base),
});

/** As the code wrote it, so that the page can put a secret in. */
export const asWritten = (url: string): string =>
  url.startsWith(ORIGIN + START) ? url.slice(ORIGIN.length) : url;

/** A model's request is known by its path, so the stand-in can go. */
export const withoutStandIn = (url: string): string =>
  url.startsWith(START) ? url.replace(/^[^/]*\/*/, ORIGIN) : url;
