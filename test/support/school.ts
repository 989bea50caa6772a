import { createServer, get } from 'node:http';
import { listen } from './listen';

/**
 * A school's own server: `files` by name, and the built site for all else.
 * A file is its content, or a function that gives that when it is asked for.
 */
export async function startSchool(siteUrl: string, files = {}) {
  const server = createServer(async (request, response) => {
    const file = files[request.url.slice(1)];
    if (file !== undefined) return void response.end(typeof file === 'function' ? await file() : file);
    get(siteUrl + request.url.slice(1), (found) =>
      found.pipe(response.writeHead(found.statusCode, found.headers)),
    );
  });
  const { origin, close } = await listen(server);
  return { url: `${origin}/`, files, close };
}
