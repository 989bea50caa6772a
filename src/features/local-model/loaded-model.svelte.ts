import type { OpenModel } from '../../kernel/open-model';
import { Part } from '../../playground/part';

/** What the first screen must know of the model in memory. `ModelLoader` puts it there. */
export class LoadedModel extends Part {
  isLoading = $state(false);
  /** Set as soon as the model is found in storage. Its methods wait for the loading. */
  open = $state.raw<{ id: string; model: OpenModel }>();

  /** Nothing while a trial has another model loaded. */
  readonly selected = $derived(
    this.open && this.open.id === this.app.store.workspace.localModel ? this.open.model : undefined,
  );
}
