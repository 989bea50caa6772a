export interface StoredModel {
  readonly id: string;
  readonly name: string;
  readonly received: number;
  readonly total: number;
  readonly complete: boolean;
}

/** Of a model that was opened from a file. */
export const fileId = (fileName: string): string => `file:${fileName}`;

/** Large enough to keep writes few, small enough that closing the tab loses little. */
export const PART_BYTES = 8 * 1024 * 1024;

/** Keeps each model as a run of parts, so that a download can stop anywhere and go on later. */
export interface PartStorage {
  list(): Promise<StoredModel[]>;
  find(id: string): Promise<StoredModel | undefined>;
  /** Saves the part and the record that counts it, both or neither. An empty part only updates the record. */
  append(model: StoredModel, part: Blob): Promise<void>;
  /** The parts saved so far, joined. The Blob refers to them, and does not bring them into memory. */
  read(id: string): Promise<Blob>;
  remove(id: string): Promise<void>;
}
