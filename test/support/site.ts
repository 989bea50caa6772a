import { createServer } from 'node:http';
import sirv from 'sirv';
import { listen } from './listen';

const SUB_PATH = '/school/toolglass/';

export const DIST = process.env.TOOLGLASS_DIST ?? 'dist';

/** Serves the built site as GitHub Pages would: under a sub-path, with no special headers. `beside` adds a folder's files. */
export async function startSite(folder = DIST, beside?: string) {
  let serve = sirv(folder, beside && { onNoMatch: sirv(beside) });
  let isDown = false;
  const server = createServer((request, response) => {
    if (isDown) return void response.destroy();
    if (!request.url.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    serve(request, response);
  });
  const { origin, close } = await listen(server);
  return {
    url: origin + SUB_PATH,
    /** Serves what a folder holds now, and nothing of what was there before. */
    deploy(next: string) {
      serve = sirv(next);
    },
    /** Drops every request, as a lost network does. */
    setDown(down: boolean) {
      isDown = down;
    },
    close,
  };
}
