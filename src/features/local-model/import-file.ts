import { assertGguf } from './gguf';
import { fileId, PART_BYTES, type PartStorage, type StoredModel } from './part-storage';

/** Copies a picked file into storage, so that it outlives the USB stick. Replaces one of the same name. */
export async function importFile(storage: PartStorage, file: File): Promise<StoredModel> {
  await assertGguf(file);
  const id = fileId(file.name);
  const name = file.name.replace(/\.gguf$/i, '');
  let saved: StoredModel = { id, name, received: 0, total: file.size, complete: false };
  await storage.remove(id);
  try {
    while (!saved.complete) {
      const part = file.slice(saved.received, saved.received + PART_BYTES);
      const received = saved.received + part.size;
      saved = { ...saved, received, complete: received === file.size };
      await storage.append(saved, part);
    }
  } catch (error) {
    // Unlike a download, half a copy cannot be resumed.
    await storage.remove(id);
    throw error;
  }
  return saved;
}
