import type { Failure, Result } from '../kernel/failure';
import { compact, type JsonObject } from '../kernel/json';
import type { Message, ModelRequest, Reply, WireRequest } from '../kernel/model';
import type { Attachment, Part } from '../kernel/parts';
import type { ToolSpec } from '../kernel/tool';
import type { ComposedReply } from './composed-response';
import type { BodyEdits } from './mends/edits';

export interface Target {
  /** Empty when the request never leaves the page. */
  baseUrl: string;
  model: string;
  /** OpenAI's reasoning models refuse `max_tokens`, and Mistral refuses its successor. */
  tokenLimitField?: 'max_completion_tokens';
}

/** A request as it travels. Some formats name the model, or ask for a stream, in the URL. */
export type HttpRequest = Pick<WireRequest, 'url' | 'body'>;

/** The options that a request and the Agent panel share. */
export type Option = 'toolChoice' | 'parallelToolCalls' | 'temperature' | 'maxTokens';

export interface ReadOptions {
  toolNames: string[];
  askedForStream: boolean;
  /** A script asked for alternative replies, of which the first is read. */
  askedForSeveral?: boolean;
  /** Called after every piece of the body. `isFinished` once the server has said that the reply is whole. */
  onProgress: (draft: () => Reply, isFinished: boolean) => void;
}

export interface ReadReply {
  reply: Reply;
  failure?: Failure;
  raw: string;
}

/** Reads a successful response to its end, streamed or not. */
export type ResponseReader = (response: Response, options: ReadOptions) => Promise<ReadReply>;

/** An API as its client speaks it. The other way is its `FormatServer`. */
export interface WireFormat {
  /** The name of its folder. Workspaces store it, so it never changes. */
  id: string;
  name: string;
  /** What follows the base URL. */
  route: (model: string, stream: boolean) => string;
  headers?: Record<string, string>;
  /** The header that carries the bare key, in place of `Authorization: Bearer`. */
  keyHeader?: string;
  historyField: string;
  /** Tells its bodies from those of an earlier format with the same history field. */
  hasMarks?: (body: JsonObject) => boolean;
  /** The fields that no request can do without. */
  essentialFields: string[];
  optionFields: ReadonlyMap<string, Option>;
  /** What a request asks for, once mends and the user's extra fields have had their say. */
  outline: (request: HttpRequest) => { toolsField?: string; streams: boolean; stops: boolean };
  /** Why the request cannot be put in this format, if it cannot. */
  refuse?: (request: ModelRequest) => Failure | undefined;
  /** Whether such a message has room for the part. Opaque parts of other formats never get this far. */
  carries: (part: Attachment, role: Message['role']) => boolean;
  /** It has one place for system messages, ahead of all the others. */
  hoistsSystem?: true;
  /** The options that the request sets and this format has no room for, by their names in `ModelRequest`. */
  leavesOut?: (request: ModelRequest) => string[];
  encodeRequest: (request: ModelRequest, target: Target) => JsonObject;
  /** The first screen has no room for readers. Load one before sending: a body that breaks unread is lost whole. */
  loadReader: () => Promise<{ readReply: ResponseReader }>;
  edits: BodyEdits;
  /** How a server that wants this format says so in a refusal. */
  demand?: RegExp;
  /** How the exports' libraries speak it, where they do. */
  clients: {
    chatOpenAi?: { useResponsesApi: boolean };
    /** Where the API's owner serves Chat Completions too, if not under the same base URL. */
    chatPath?: string;
    promptfoo?: string;
  };
}

export interface DecodedRequest {
  model: string;
  request: ModelRequest;
  /** What `request` could not carry, by its place in the body: `seed`, `messages[2].name`. */
  unread: Map<string, unknown>;
}

export interface WrittenReply {
  /** Set where the format's own server answers such a reply with an error. */
  status?: number;
  contentType: string;
  /** The body: the events of a stream, or one document. */
  pieces: string[];
  /** The parts that this format has no room for. */
  leftOut: Part[];
}

/** An API as its server speaks it: the default export of `server.ts` in the format's folder. */
export interface FormatServer {
  decodeRequest: (request: HttpRequest) => DecodedRequest;
  writeReply: (reply: ComposedReply, request: ModelRequest) => WrittenReply;
  /** For a reply that is still arriving in another format. */
  openStream: (request: ModelRequest, model: string) => ReplyStream;
  /** The JSON body of a refusal. */
  writeError: (error: ServedError) => string;
  /** For an API whose server remembers: the body with whatever it refers to put in its place. */
  recall?: (body: JsonObject, earlier: Served[]) => Result<JsonObject>;
}

export interface ServedError {
  status: number;
  message: string;
}

/** A request as it was recalled, and the whole body that answered it. */
export interface Served {
  body: JsonObject;
  raw: string;
}

/** Each method gives the events to send next. */
export interface ReplyStream {
  contentType: string;
  /** Text and reasoning only grow. A call may still be repaired, so it waits for the end. */
  more: (draft: Pick<ComposedReply, 'content' | 'reasoning'>) => string[];
  end: (reply: ComposedReply) => Omit<WrittenReply, 'contentType'>;
  /** Ends the stream so that the format's SDKs raise. */
  fail: (error: ServedError) => string[];
}

/** A stored tool may hold fields of a later release, which are no business of a model's. */
export const sentSpec = ({ name, description, parameters }: ToolSpec): ToolSpec =>
  compact({ name, description, parameters });

export const strictOf = ({ strict, strictTools }: ModelRequest, { name }: ToolSpec): boolean | undefined =>
  strictTools?.includes(name) || strict;

/** Those of the options that ask for something. An unset option does not, and neither does `strict: false`. */
export const optionsSet = (request: ModelRequest, options: (keyof ModelRequest)[]): string[] =>
  options.filter((option) => (option === 'strict' ? request.strict : request[option] !== undefined));

/** For a format that takes the answer's schema alone. */
export const outputDescription = ({ output }: ModelRequest): string[] =>
  output?.description ? ['output.description'] : [];

/** For a format in which only its text can say that a result is an error. */
export const errorMarks = ({ messages }: ModelRequest): string[] =>
  messages.some((message) => message.role === 'tool' && message.isError) ? ['isError'] : [];

/** For a format that cannot say how closely to look at an image. */
export const imageDetails = ({ messages }: ModelRequest): string[] =>
  messages.some(({ parts }) =>
    parts?.some((part) => part.type === 'image' && /low|high/.test(part.detail ?? '')),
  )
    ? ['detail']
    : [];
