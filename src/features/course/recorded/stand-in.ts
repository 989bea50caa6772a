import { findFolder, lessonIn } from '../../../content/lessons';
import { preparedRepliesSchema } from '../../../kernel/prepared-replies';
import type { App } from '../../../playground/app.svelte';
import { workLanguageOf } from '../workspaces';

/** What hands the question on show to prepared replies, if the lesson has any that may stand in for it. */
export function preparedStandIn({ store, conversations, preferences }: App): (() => void) | undefined {
  const { lesson: work, scripts: own } = store.workspace;
  const folder = work && findFolder(work.id);
  if (!folder) return undefined;
  const { recorded, start } = lessonIn(
    folder,
    work.code,
    preferences.language,
    workLanguageOf(store.workspace),
  );
  const asked = conversations.path.findLast((step) => step.kind === 'human')?.content;
  // A workspace from an earlier release has the prepared replies of that release's question.
  const added = (start.scripts ?? []).filter(
    ({ question }) => !own.some((each) => each.question === question),
  );
  const scripts = [...own, ...added.map((each) => preparedRepliesSchema.parse(each))];
  const isAnswerable = scripts.some(
    ({ question, strategy }) => question === asked && strategy === store.settings.strategy,
  );
  if (recorded?.standIn !== 'scripted' || !isAnswerable) return undefined;
  return () => store.update({ source: 'scripted', scripts });
}
