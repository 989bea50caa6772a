/** The flags that `npm run model` and `toolglass --model` share. */
export const SOURCE_OPTIONS = /** @type {const} */ ({ hub: { type: 'string' }, from: { type: 'string' } });

export const SOURCE_HELP = `  --hub <address>   A mirror of huggingface.co to get the model from (default: the variable HF_ENDPOINT)
  --from <path>     A copy of the model's GGUF file, or a folder with its weights, instead of a download`;
