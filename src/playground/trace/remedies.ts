import type { App } from '../app.svelte';

export interface Remedy {
  label: string;
  apply: () => void;
}

export const andResume = ({ session }: App, label: string, change?: () => void): Remedy => ({
  label,
  apply() {
    change?.();
    session.resume();
  },
});

/** For when a fixed list of replies has none. */
export function liveRemedies(app: App, goOn = (): void => app.session.resume()): Remedy[] {
  const { models, store, view } = app;
  const { actions } = app.t();
  const choose = (label: string, source: 'endpoint' | 'local'): Remedy => ({
    label,
    apply() {
      store.update({ source });
      view.dialog = 'connection';
    },
  });
  return [
    {
      label: actions.beTheModel,
      apply() {
        store.update({ source: 'manual' });
        goOn();
      },
    },
    choose(actions.connect, 'endpoint'),
    ...(models.entryOf('local') ? [choose(actions.inPage, 'local')] : []),
  ];
}
