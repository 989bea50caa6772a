<!-- Edits the text of a call's arguments: through a form built from the schema, or raw, mistakes and all. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readArguments } from '../../core/arguments';
  import type { JsonObject } from '../../core/json';
  import { fieldText, fieldValue, parametersOf, type Parameter } from '../../core/parameters';
  import { t } from '../../state/preferences.svelte';
  import Tabs from '../common/Tabs.svelte';

  let { schema, text = $bindable() }: { schema: JsonObject | undefined; text: string } = $props();

  const args = $derived(readArguments(text).args);
  const parameters = $derived(parametersOf(schema ?? {}));
  let wantsRaw = $state(untrack(() => !args || !schema));
  /** Fields as typed. Deriving them from the JSON would turn "1." into "1" under the user's fingers. */
  let typed = $state<Record<string, string>>({});

  function setField(parameter: Parameter, value: string): void {
    typed[parameter.name] = value;
    text = JSON.stringify({
      ...args,
      [parameter.name]: value === '' ? undefined : fieldValue(parameter, value),
    });
  }

  function setMode(mode: 'form' | 'raw'): void {
    wantsRaw = mode === 'raw';
    typed = {};
  }
</script>

<div class="stack">
  {#if schema}
    <Tabs
      pills
      label={t().form.mode}
      tabs={[
        { id: 'form', text: t().form.fields },
        { id: 'raw', text: t().form.raw },
      ]}
      selected={wantsRaw ? 'raw' : 'form'}
      onselect={setMode}
    />
  {/if}
  {#if wantsRaw || !schema}
    <textarea class="input mono" aria-label={t().form.rawLabel} spellcheck="false" bind:value={text}
    ></textarea>
    {#if !args}<p class="hint">{t().form.notAnObject}</p>{/if}
  {:else}
    <div class="fields">
      {#each parameters as parameter (parameter.name)}
        {const value = $derived(
          Object.hasOwn(typed, parameter.name)
            ? typed[parameter.name]
            : fieldText(parameter, args?.[parameter.name]),
        )}
        <label class="field">
          <span>
            <code>{parameter.name}</code>
            <span class="hint">{parameter.type} {parameter.required ? '' : `· ${t().tools.optional}`}</span>
          </span>
          {#if parameter.choices}
            <select
              class="input"
              {value}
              onchange={(event) => setField(parameter, event.currentTarget.value)}
            >
              <option value="">{t().form.unset}</option>
              {#each parameter.choices as choice, index (index)}
                <option value={fieldText(parameter, choice)}>{String(choice)}</option>
              {/each}
            </select>
          {:else}
            <input
              class={['input', { mono: !parameter.takesText }]}
              placeholder={parameter.description}
              {value}
              oninput={(event) => setField(parameter, event.currentTarget.value)}
            />
          {/if}
        </label>
      {:else}
        <p class="hint">{t().tools.noParameters}</p>
      {/each}
    </div>
  {/if}
</div>
