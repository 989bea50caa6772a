import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/school/toolglass/';

/** Serves the built site as GitHub Pages would: under a sub-path, with no special headers. */
export async function startSite(folder = process.env.TOOLGLASS_DIST ?? 'dist') {
  const serve = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
