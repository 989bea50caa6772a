import { Tokenizer as Encoder } from '@huggingface/tokenizers';
import * as z from 'zod/mini';
import type { Token } from '../../kernel/open-model';

const wordPattern = (digits: string): string =>
  String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|${digits}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** A GGUF file only names its way of cutting text into words. These are Granite's and Qwen's. */
const WORD_PATTERNS = { dbrx: wordPattern(String.raw`\p{N}{1,3}`), qwen2: wordPattern(String.raw`\p{N}`) };

const schema = z.object({
  'tokenizer.ggml.model': z.literal('gpt2'),
  'tokenizer.ggml.pre': z.enum(['dbrx', 'qwen2']),
  'tokenizer.ggml.add_bos_token': z.optional(z.literal(false)),
  'tokenizer.ggml.tokens': z.array(z.string()),
  'tokenizer.ggml.token_type': z.array(z.number()),
  'tokenizer.ggml.merges': z.array(z.string()),
});

const ORDINARY = 1;

/** An ordinary token spells each byte as one character: itself where that prints, and else the next from 256. */
function bytesByCharacter(): Map<string, number> {
  const prints = (byte: number): boolean => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  let next = 256;
  return new Map(
    Array.from({ length: 256 }, (_, byte) => [String.fromCharCode(prints(byte) ? byte : next++), byte]),
  );
}

/** The byte-pair tokenizer that a GGUF file describes. */
export class Tokenizer {
  /** Each token's bytes, one to a character, so that they compare as strings do. */
  readonly spellings: string[];
  /** In bytes. */
  readonly longestToken: number;
  readonly #encoder: Encoder;

  /** Nothing for a tokenizer of another kind. */
  static of(metadata: Record<string, unknown>): Tokenizer | undefined {
    const { data } = schema.safeParse(metadata);
    return data && new Tokenizer(data);
  }

  private constructor(metadata: z.infer<typeof schema>) {
    const tokens = metadata['tokenizer.ggml.tokens'];
    const isOrdinary = (id: number): boolean => metadata['tokenizer.ggml.token_type'][id] === ORDINARY;
    const byteOf = bytesByCharacter();
    this.spellings = tokens.map((token, id) =>
      String.fromCharCode(
        ...(isOrdinary(id)
          ? Array.from(token, (one) => byteOf.get(one) ?? 0)
          : new TextEncoder().encode(token)),
      ),
    );
    this.longestToken = this.spellings.reduce((longest, { length }) => Math.max(longest, length), 0);
    const pattern = { Regex: WORD_PATTERNS[metadata['tokenizer.ggml.pre']] };
    const description = {
      model: {
        type: 'BPE',
        vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
        merges: metadata['tokenizer.ggml.merges'],
      },
      added_tokens: tokens.flatMap((content, id) =>
        isOrdinary(id) ? [] : { id, content, normalized: false },
      ),
      pre_tokenizer: {
        type: 'Sequence',
        pretokenizers: [
          { type: 'Split', pattern, behavior: 'Isolated', invert: false },
          { type: 'ByteLevel', add_prefix_space: false, use_regex: false },
        ],
      },
      normalizer: null,
      post_processor: null,
      decoder: null,
    };
    this.#encoder = new Encoder(description, {});
  }

  encode(text: string): number[] {
    return this.#encoder.encode(text).ids;
  }

  bytesOf(id: number): number[] {
    return Array.from(this.spellings[id] ?? '', (byte) => byte.charCodeAt(0));
  }

  tokens(text: string): Token[] {
    return this.encode(text).map((id) => ({ id, bytes: this.bytesOf(id) }));
  }
}
