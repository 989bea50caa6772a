import { attachmentsOf, partName } from '../../../kernel/parts';
import { outerSteps, type Step } from '../../../kernel/step';
import { formatOf } from '../../../wire/formats';
import type { ProgramInput } from './plan';

/** Something of the page's that a program does not have, or has in another way. */
export interface ProgramNote {
  code:
    | 'no-endpoint'
    | 'agent-type'
    | 'one-question'
    | 'approval'
    | 'no-approval'
    | 'unlisted-imports'
    | 'reasoning'
    | 'extra-body'
    | 'question-parts'
    | 'other-api'
    | 'schema-only'
    | 'out-of-reach'
    | 'mcp'
    | 'imports-script'
    | 'own-script'
    | 'top-level-await'
    | 'strict-schemas'
    | 'page-module'
    | 'folder'
    | 'network'
    | 'renamed';
  /** The tools or files that it is about. */
  subject?: string;
  /** The file that needs the user's hand. */
  file?: string;
}

export const noteOn = (code: ProgramNote['code'], subjects: string[], file?: string): ProgramNote[] =>
  subjects.length ? [{ code, subject: subjects.join(', '), file }] : [];

export const noteIf = (applies: boolean, code: ProgramNote['code']): ProgramNote[] =>
  applies ? [{ code }] : [];

const sendsReasoningBack = (step: Step): boolean =>
  step.kind === 'ai' && Boolean(step.echo?.fields ?? step.calls.some(({ echo }) => echo));

export function settingNotes({ endpoint, otherApi, settings, path }: ProgramInput): ProgramNote[] {
  const format = formatOf(endpoint);
  const questions = outerSteps(path).filter((step) => step.kind === 'human');
  const overridden = Object.keys(endpoint.extraBody ?? {}).filter((name) =>
    ['tools', format.historyField].includes(name),
  );
  return [
    ...noteIf(!endpoint.baseUrl, 'no-endpoint'),
    ...noteIf(settings.strategy !== 'native', 'agent-type'),
    ...noteIf(questions.length > 1, 'one-question'),
    ...noteOn('question-parts', attachmentsOf(questions[0] ?? {}).map(partName)),
    ...noteOn('other-api', otherApi ? [otherApi] : []),
    ...noteIf(path.some(sendsReasoningBack), 'reasoning'),
    ...noteOn('extra-body', overridden),
  ];
}
