// Monaco's TypeScript worker, but for how it tells that a file has changed.
import { initialize, TypeScriptWorker } from 'monaco-editor/languages/features/typescript/ts.worker';

class TextVersionedWorker extends TypeScriptWorker {
  /**
   * Monaco counts each model's versions from 1. So the checker would take a new `tools.ts` for the one that was
   * there before, such as another workspace's, and go on checking that one's text.
   */
  override getScriptVersion(fileName: string): string {
    return this._getModel(fileName)?.getValue() ?? super.getScriptVersion(fileName);
  }
}

self.onmessage = () => initialize((context, data) => new TextVersionedWorker(context, data));
