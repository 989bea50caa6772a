import { readText } from '../../../platform/storage/read-text';
import { Part } from '../../../playground/part';
import type { Reader } from '../reads/read-prompt';
import { readTemplateFile, TemplateError } from './template-file';
import { templateReader } from './template-reader';

export const MAX_MEGABYTES = 20;

async function readerOf(file: File): Promise<Reader> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new TemplateError('too-large');
  const text = await readText(file);
  if (!text.ok) throw new TemplateError('unreadable');
  return templateReader(file.name, readTemplateFile(file.name, text.value));
}

/** The template that the user has brought. It is only looked through, and lasts until the page is left. */
export class OwnTemplate extends Part {
  reader = $state.raw<Reader>();
  /** The files of the last try that were not taken. */
  refused = $state.raw<{ name: string; error: unknown }[]>([]);

  /** Takes the first that holds a template: a model's files often come together. */
  async take(files: File[]): Promise<void> {
    const refused: typeof this.refused = [];
    for (const file of files) {
      try {
        this.reader = await readerOf(file);
        this.refused = [];
        return;
      } catch (error) {
        refused.push({ name: file.name, error });
      }
    }
    this.refused = refused;
  }

  putAway(): void {
    this.reader = undefined;
    this.refused = [];
  }
}
