/** Half the logical cores is about the physical ones. There is just one thread unless the frame is isolated. */
export const threadCount = (cores: number): number => (cores > 2 ? Math.min(8, Math.ceil(cores / 2)) : cores);

interface Adapter {
  info?: { isFallbackAdapter?: boolean; vendor?: string; architecture?: string; description?: string };
}

export interface Gpu {
  requestAdapter: () => Promise<Adapter | null>;
}

const EMULATED = /swiftshader|llvmpipe|lavapipe|software|\bwarp\b|basic render/i;

/** An adapter that only imitates a graphics card is many times slower than the processor that it runs on. */
export async function hasGraphicsCard(gpu: Gpu | undefined): Promise<boolean> {
  const adapter = await gpu?.requestAdapter().catch(() => null);
  if (!adapter) return false;
  const { isFallbackAdapter, vendor, architecture, description } = adapter.info ?? {};
  return !isFallbackAdapter && !EMULATED.test([vendor, architecture, description].join(' '));
}
