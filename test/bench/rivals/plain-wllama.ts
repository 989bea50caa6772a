// wllama with nothing around it, in an isolated page of its own.
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { BrowserContext } from '@playwright/test';
import sirv from 'sirv';
import { listen } from '../../support/listen';

/** Loads the model, and then gives the seconds that the requests take and the tokens that they read and write. */
export async function timePlainWllama(context: BrowserContext, file: string, bodies: object[]) {
  const files = sirv('node_modules/@wllama/wllama/esm');
  const { origin, close } = await listen(
    createServer((request, response) => {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
      if (request.url === '/') response.setHeader('Content-Type', 'text/html').end('<title>wllama</title>');
      else if (request.url === '/model.gguf') createReadStream(file).pipe(response);
      else files(request, response);
    }),
  );
  const page = await context.newPage();
  await page.goto(origin);
  const result = await page.evaluate(async (bodies) => {
    const { Wllama } = await import(`${location.origin}/index.js`);
    const wllama = new Wllama({ default: '/wasm/wllama.wasm' });
    const options = {
      n_ctx: 4096,
      n_batch: 256,
      n_threads: navigator.hardwareConcurrency,
      n_gpu_layers: 0,
      jinja: true,
    };
    await wllama.loadModel([await (await fetch('/model.gguf')).blob()], options);
    const total = { read: 0, written: 0 };
    const start = performance.now();
    for (const body of bodies) {
      const { timings } = await wllama.createChatCompletion({ ...body, stream: false, temperature: 0 });
      total.read += timings.prompt_n;
      total.written += timings.predicted_n;
    }
    return { seconds: (performance.now() - start) / 1000, ...total };
  }, bodies);
  await page.close();
  await close();
  return result;
}
