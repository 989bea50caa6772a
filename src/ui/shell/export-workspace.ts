import { prettyJson } from '../../core/json';
import { library } from '../../state/app';

export function exportWorkspace(): void {
  const { workspace } = library;
  const href = URL.createObjectURL(new Blob([prettyJson(workspace), '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${workspace.name || 'workspace'}.toolglass.json`,
  }).click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
