// Stored failures name these, so a trace still reads without the feature that made it.

/** Of `off-recording`: what differs from the recorded run. */
export type Departure = 'question' | 'history' | 'result' | 'tools' | 'system' | 'options';

/** Of `local-model`. */
export type LocalModelErrorCode =
  /** The mirror's address is not an http(s) URL. */
  | 'bad-hub'
  /** No answer: offline, blocked, or a mirror without CORS. */
  | 'hub-unreachable'
  /** The hub answered with an error status. */
  | 'hub-refused'
  /** The connection broke midway; downloading again resumes. */
  | 'interrupted'
  /** A web page or some other file came in place of a model. */
  | 'not-gguf'
  | 'storage-full'
  | 'storage-unavailable'
  /** Another tab wrote or deleted the same model meanwhile. */
  | 'storage-conflict'
  /** The model is not in the store, or only partly. */
  | 'not-stored'
  | 'unsupported-browser'
  /** The engine's own file could not be fetched from our site, or compiled. */
  | 'engine-unavailable'
  /** The engine did not start, or the model is damaged, too large or of an unknown kind. */
  | 'load-failed'
  | 'out-of-memory'
  /** The engine ended with no word of why, as it does when the system runs out of memory. */
  | 'crashed'
  /** The prompt is longer than the model's context. */
  | 'context-full'
  | 'not-loaded';
