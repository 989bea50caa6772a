import { createServer } from 'vite';
import { test } from './app';

test('the example runs under the development server', async ({ app }, testInfo) => {
  test.slow();
  const server = await createServer({
    logLevel: 'error',
    // A cache of its own, so that it does not disturb a server that is already running.
    cacheDir: testInfo.outputPath('node_modules/.vite'),
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  try {
    await server.listen();
    app.url = server.resolvedUrls.local[0];
    await app.visit();
    await app.button('Send').click();
    await app.answers('3 °C in Oslo');
  } finally {
    await server.close();
  }
});
