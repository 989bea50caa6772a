<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Pick<HTMLInputAttributes, 'min' | 'max' | 'step' | 'placeholder' | 'required'> {
    label: string;
    value: number | undefined;
    /** Told only of values within the limits. Undefined means that the field was emptied. */
    onvalue: (value: number | undefined) => void;
  }

  let { label, value, onvalue, max = 1e9, ...limits }: Props = $props();

  function read({ validity, value: text, valueAsNumber }: HTMLInputElement): void {
    if (validity.valid) onvalue(text === '' ? undefined : valueAsNumber);
  }
</script>

<label class="field">
  {label}
  <input
    class="input"
    type="number"
    {value}
    {max}
    {...limits}
    oninput={({ currentTarget }) => read(currentTarget)}
    onblur={({ currentTarget }) => (currentTarget.value = String(value ?? ''))}
  />
</label>
