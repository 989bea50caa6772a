<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../../state/preferences.svelte';
  import IconButton from '../common/IconButton.svelte';

  let { text }: { text: string } = $props();
  let copied = $state<string>();

  const copy = (): Promise<unknown> =>
    navigator.clipboard.writeText(text).then(
      () => (copied = text),
      () => undefined,
    );
</script>

<!-- Pages on plain http have no clipboard. -->
{#if isSecureContext}
  <IconButton
    large
    icon={copied === text ? Check : Copy}
    label={copied === text ? t().inspector.copied : t().inspector.copy}
    onclick={copy}
  />
{/if}
