import { GGMLQuantizationType } from '@huggingface/gguf';
import * as z from 'zod/mini';
import type { GgufHeader } from '../gguf-header';
import { ROTATION } from './weights';

/** The sizes and constants of a dense Granite model. */
export interface Shape {
  layers: number;
  width: number;
  innerWidth: number;
  heads: number;
  keyHeads: number;
  headWidth: number;
  ropeBase: number;
  epsilon: number;
  attentionScale: number;
  embeddingScale: number;
  residualScale: number;
  logitScale: number;
}

/** Its weights are held whole, in a memory that cannot pass 4 GB. */
const MAX_WEIGHTS = 500_000_000;

const positive = z.number().check(z.positive());
const inWholeBlocks = positive.check(z.multipleOf(ROTATION));
/** llama.cpp's converter gives one for each layer. */
const sameInEachLayer = z.pipe(
  z.array(positive).check(z.refine((counts) => new Set(counts).size === 1)),
  z.transform(([count = 0]) => count),
);

const schema = z.object({
  'general.architecture': z.literal('granite'),
  'granite.block_count': positive,
  'granite.embedding_length': inWholeBlocks,
  'granite.feed_forward_length': inWholeBlocks,
  'granite.attention.head_count': positive,
  'granite.attention.head_count_kv': z.union([positive, sameInEachLayer]),
  'granite.rope.dimension_count': positive,
  'granite.rope.freq_base': positive,
  'granite.rope.scaling.type': z.optional(z.literal('none')),
  // llama.cpp reads false as a model with no rotary positions.
  'granite.rope.scaling.finetuned': z.optional(z.literal(true)),
  'granite.attention.layer_norm_rms_epsilon': positive,
  'granite.attention.scale': positive,
  'granite.embedding_scale': positive,
  'granite.residual_scale': positive,
  'granite.logit_scale': positive,
});

const MATRIX = /^(token_embd|blk\.\d+\.(attn_(q|k|v|output)|ffn_(gate|up|down)))\.weight$/;
const NORM = /^(output|blk\.\d+\.(attn|ffn))_norm\.weight$/;

/** Nothing unless the file is a small dense Granite at Q8_0, with no tensor that our graph would leave out. */
export function graniteShape({ metadata, tensors }: GgufHeader): Shape | undefined {
  const { data } = schema.safeParse(metadata);
  const all = [...tensors.values()];
  const isKnown = all.every(({ name, dtype }) =>
    NORM.test(name)
      ? dtype === GGMLQuantizationType.F32
      : MATRIX.test(name) && dtype === GGMLQuantizationType.Q8_0,
  );
  const weights = all.reduce((sum, { shape }) => sum + Number(shape.reduce((a, b) => a * b, 1n)), 0);
  if (!data || !isKnown || weights > MAX_WEIGHTS) return undefined;
  const shape: Shape = {
    layers: data['granite.block_count'],
    width: data['granite.embedding_length'],
    innerWidth: data['granite.feed_forward_length'],
    heads: data['granite.attention.head_count'],
    keyHeads: data['granite.attention.head_count_kv'],
    headWidth: data['granite.rope.dimension_count'],
    ropeBase: data['granite.rope.freq_base'],
    epsilon: data['granite.attention.layer_norm_rms_epsilon'],
    attentionScale: data['granite.attention.scale'],
    embeddingScale: data['granite.embedding_scale'],
    residualScale: data['granite.residual_scale'],
    logitScale: data['granite.logit_scale'],
  };
  return shape.heads * shape.headWidth === shape.width ? shape : undefined;
}
