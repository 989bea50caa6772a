import type { PreparedReplies } from '../../kernel/prepared-replies';
import type { Settings } from '../../kernel/settings';
import type { CodeLanguage, SourceFile } from '../../kernel/source-file';
import type { AddedToWorkspace, Workspace, WorkspaceFields } from '../../kernel/workspace';
import type { Phrases } from '../translate';
import type { Run, Seen } from './seen';
import type { Wording } from './wording';

/** One part of the task. `check` gives true once it is met, and otherwise false or what is still missing. */
export interface Goal {
  text: string;
  check: (seen: Seen) => boolean | string | Promise<boolean | string>;
}

/** Something that a learner does. After each, the loop runs as far as it can. */
export type Move =
  /** In a new conversation, unless it follows up. `replies` stand in for the learner playing the model. */
  | { ask: string; followUp?: boolean; replies?: PreparedReplies['replies'] }
  /** These two answer the first waiting call of the named tool. */
  | { approve: string }
  /** With `naming`, only one whose arguments hold that text: a real model may not make the call to be rejected. */
  | { reject: string; naming?: string; reason?: string }
  | { settings: Partial<Settings> }
  /** Runs the file of this name. */
  | { runScript: string };

interface Solution {
  settings?: Partial<Settings>;
  /** Unset means asking the starting question. */
  moves?: Move[];
}

/** A lesson whose point is a model's judgement. With no live model, a recording of a real one answers. */
interface Recorded {
  /** Who answers where the learner's own words have left the recording. */
  standIn: 'scripted' | 'manual';
  /** What is recorded on the starting code. The solution's moves always are. */
  start: Move[];
  /** Other edits of the starting code that learners are likely to make. Each is asked the starting question. */
  edits?: [old: string, replacement: string][];
}

/** Marks the ids of what Solve made. */
export const SOLVED = 'solved-';

/** A task that is done on a feature's own screen and in its field. */
interface FeatureTask {
  screen: string;
  field: keyof AddedToWorkspace;
  /** The field with the solution in it, and with whatever the learner has written. */
  solve: (own: Workspace) => AddedToWorkspace;
  wasSolved: (workspace: Workspace) => boolean;
}

/** What `lesson.ts` says, in one language. The task, goals, hints and takeaway are Markdown, as the prose is. */
interface LessonPlan {
  title: string;
  /** One line, for the contents. */
  summary: string;
  task: string;
  goals: Goal[];
  /** From the gentlest to the plainest. */
  hints: string[];
  /** Shown once the task is done. */
  takeaway: string;
  /** Places that prose can point at with `line:<name>`, each found by a piece of its code. */
  lines?: Record<string, string>;
  question: string;
  /** The prepared replies to it, in native tool calling. */
  replies?: PreparedReplies['replies'];
  /** What else the starting workspace holds. */
  start?: Pick<WorkspaceFields, 'scripts' | 'settings' | 'source' | keyof AddedToWorkspace>;
  solution?: Solution;
  /** Whether a real model's run of the solution came out right, where the goals do not tell. */
  isRight?: (run: Run) => boolean;
  recorded?: Recorded;
  feature?: FeatureTask;
  /** Two files, whose latest runs **Compare requests** shows side by side. */
  compared?: [string, string];
}

/** The default export of `<nn>-<id>/lesson.ts`. Links name the id, so a released one stays for ever. */
export interface LessonSource {
  /** The file's name without its extension. Unset means `tools`. */
  file?: string;
  /** Likewise, the files of `code/` that come before it and that the task leaves as they are. */
  given?: string[];
  /** Translates the files in `code/`, and the pieces of code in `lines`. */
  chinese: Phrases;
  plan: (wording: Wording) => LessonPlan;
}

export interface Lesson extends Omit<LessonPlan, 'question' | 'replies'> {
  start: WorkspaceFields & { question: string };
  solution: Solution;
  id: string;
  number: number;
  code: CodeLanguage;
  /** The language of the code's comments, the sample data and the prepared replies. */
  workLanguage: string;
  prose: string;
  startFiles: SourceFile[];
  /** Unset when the solution changes no code. */
  solutionFiles?: SourceFile[];
}
