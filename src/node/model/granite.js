/**
 * @typedef {{ name: string, bytes: number, sha256: string }} PinnedFile
 * @typedef {{ repo: string, revision: string }} Repository
 * @typedef {object} PinnedModel
 * @property {string} name
 * @property {string} maker
 * @property {Repository & { file: PinnedFile }} published The maker's own GGUF file.
 * @property {Repository & { files: PinnedFile[] }} weights
 * @property {string} convertedSha256 Of the file that `convert` makes from the weights.
 */

/**
 * The page's default model. Its catalog names the same file, which a test checks.
 * @type {PinnedModel}
 */
export const GRANITE = {
  name: 'Granite 4.0 350M',
  maker: 'IBM',
  published: {
    repo: 'ibm-granite/granite-4.0-350m-GGUF',
    revision: 'b8208a86a58427e1739265318028eb5895b74bf2',
    file: {
      name: 'granite-4.0-350m-Q8_0.gguf',
      bytes: 378_138_016,
      sha256: '9595dafb4ed15aa02512c8ea26188744192a6f09530eae0a2747bd3ada96cd36',
    },
  },
  weights: {
    repo: 'ibm-granite/granite-4.0-350m',
    revision: 'bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2',
    files: [
      {
        name: 'config.json',
        bytes: 1764,
        sha256: '089690e22b9eafadcdd385afa5b6f3ea2446674ff5398c71df23be059d7c795d',
      },
      {
        name: 'chat_template.jinja',
        bytes: 6418,
        sha256: '9524df67b77a7b25a2dfee898f75b316a157eb9d855b51e32aeac79d7c8a83ce',
      },
      {
        name: 'tokenizer.json',
        bytes: 7_153_421,
        sha256: 'e2bad66439538cb4d5a7580680932432ed9ece9d3b8577e675512bdf11599253',
      },
      {
        name: 'model.safetensors',
        bytes: 704_786_224,
        sha256: '21bc1ccaf0eb6a8a503addd93cb7422df71129de0a641a5525e4a665813b6dfc',
      },
    ],
  },
  convertedSha256: '5df252e56c3c695adffdc96caa36112158cf210ca9777ef2ad6e228584507f7f',
};
