// Runs llama.cpp's WebGPU code on a machine with no graphics card.
import type { Page } from '@playwright/test';

export const SOFTWARE_ADAPTER = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];

function countSubmissions() {
  const [counter, { submit }] = [{ count: 0 }, GPUQueue.prototype];
  GPUQueue.prototype.submit = function (work) {
    counter.count++;
    submit.call(this, work);
  };
  return counter;
}

/** The page refuses such an adapter, so its worker is told that it is a card. Gives what counts the work sent to it. */
export async function passOffAdapter(page: Page) {
  await page.context().route(/engine\.worker/, async (route) => {
    const response = await route.fetch();
    const disguise = 'Object.defineProperty(GPUAdapter.prototype, "info", { get: () => ({}) });';
    await route.fulfill({ response, body: disguise + (await response.text()) });
  });
  const counters = [];
  // Other workers come and go meanwhile.
  page.on('worker', (worker) =>
    worker.evaluateHandle(countSubmissions).then(
      (counter) => counters.push(counter),
      () => {},
    ),
  );
  return async () => {
    const counts = counters.map((counter) => counter.evaluate(({ count }) => count).catch(() => 0));
    return Math.max(0, ...(await Promise.all(counts)));
  };
}
