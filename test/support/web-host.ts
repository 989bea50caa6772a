// A loopback server for tools to call.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen } from './listen';

/** `answer` gives `{ status, headers, json | body }`. If it gives nothing, the request is left hanging. */
export async function startHost(answer, { cors = true } = {}) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const bytes = await buffer(incoming);
    if (cors) outgoing.setHeader('Access-Control-Allow-Origin', '*');
    if (method === 'OPTIONS')
      return outgoing.writeHead(204, { 'Access-Control-Allow-Headers': 'authorization, content-type' }).end();
    const { pathname: path, searchParams } = new URL(incoming.url, 'http://host');
    const query = Object.fromEntries(searchParams);
    const request = { method, path, query, headers, bytes, body: bytes.toString(), isClosed: false };
    requests.push(request);
    outgoing.on('close', () => (request.isClosed = true));
    const reply = await answer(request);
    if (!reply) return;
    const type = reply.json ? 'application/json' : 'text/plain';
    outgoing.writeHead(reply.status ?? 200, { 'Content-Type': type, ...reply.headers });
    outgoing.end(reply.json ? JSON.stringify(reply.json) : reply.body);
  });
  return { ...(await listen(server)), requests };
}
