// Steps never change, so a save writes only those that are new, beside a small record with all the rest.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Conversation } from '../../core/conversation';
import { fail, type Result } from '../../core/failure';
import type { Step } from '../../core/step';
import { readWorkspace, type Workspace } from '../../core/workspace';

export interface WorkspaceEntry {
  id: string;
  name: string;
  savedAt: number;
}

type Outline = Omit<Workspace, 'conversations'> & { conversations: Omit<Conversation, 'steps'>[] };

interface Schema extends DBSchema {
  workspaces: { key: string; value: { id: string; savedAt: number; outline: Outline } };
  steps: {
    key: number;
    value: { workspaceId: string; conversationId: string; steps: Step[] };
    indexes: { byConversation: [string, string] };
  };
}

const allOf = (workspaceId: string): IDBKeyRange => IDBKeyRange.bound([workspaceId], [workspaceId, []]);

export class WorkspaceDatabase {
  readonly #database: IDBPDatabase<Schema>;

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
  }

  static async open(name: string): Promise<WorkspaceDatabase> {
    const database = await openDB<Schema>(name, 1, {
      upgrade(created) {
        created.createObjectStore('workspaces', { keyPath: 'id' });
        created
          .createObjectStore('steps', { autoIncrement: true })
          .createIndex('byConversation', ['workspaceId', 'conversationId']);
      },
      // A later release in another tab must be able to upgrade.
      blocking: () => database.close(),
    });
    return new WorkspaceDatabase(database);
  }

  /** Newest first. */
  async list(): Promise<WorkspaceEntry[]> {
    const records = await this.#database.getAll('workspaces');
    return records
      .map(({ id, savedAt, outline }) => ({ id, savedAt, name: outline.name }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  async load(id: string): Promise<Result<Workspace>> {
    const transaction = this.#database.transaction(['workspaces', 'steps']);
    const [record, batches] = await Promise.all([
      transaction.objectStore('workspaces').get(id),
      transaction.objectStore('steps').index('byConversation').getAll(allOf(id)),
    ]);
    if (!record) return fail({ code: 'not-a-workspace' });
    const conversations = record.outline.conversations.map((conversation) => ({
      ...conversation,
      steps: batches
        .filter(({ conversationId }) => conversationId === conversation.id)
        .flatMap(({ steps }) => steps),
    }));
    return readWorkspace({ ...record.outline, conversations });
  }

  /** `saved` is the workspace as this page last loaded or saved it. */
  async save(id: string, workspace: Workspace, saved: Workspace | undefined): Promise<void> {
    const transaction = this.#database.transaction(['workspaces', 'steps'], 'readwrite');
    const outline = {
      ...workspace,
      conversations: workspace.conversations.map(({ steps, ...rest }) => rest),
    };
    const writes: Promise<unknown>[] = [
      transaction.objectStore('workspaces').put({ id, savedAt: Date.now(), outline }),
    ];
    for (const { id: conversationId, steps } of workspace.conversations) {
      const known =
        saved?.conversations.find((conversation) => conversation.id === conversationId)?.steps.length ?? 0;
      if (steps.length === known) continue;
      writes.push(
        transaction.objectStore('steps').add({ workspaceId: id, conversationId, steps: steps.slice(known) }),
      );
    }
    // Without this, a save that starts as the page closes would be dropped.
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
  }

  async remove(id: string): Promise<void> {
    const transaction = this.#database.transaction(['workspaces', 'steps'], 'readwrite');
    const steps = transaction.objectStore('steps');
    const keys = await steps.index('byConversation').getAllKeys(allOf(id));
    await Promise.all([
      ...keys.map((key) => steps.delete(key)),
      transaction.objectStore('workspaces').delete(id),
      transaction.done,
    ]);
  }
}
