<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { connections, models, view } from '../../state/app';
  import { switchLanguage } from '../../state/commands';
  import { preferences, t } from '../../state/preferences.svelte';
  import IconButton from '../common/IconButton.svelte';
  import { connectionName } from '../connection/connection-name';
  import { SOURCE_ICONS } from '../connection/source-icons';
  import WorkspaceMenu from './WorkspaceMenu.svelte';

  const words = $derived(t().header);
  const isDark = $derived(preferences.theme === 'dark');
  const SourceIcon = $derived(SOURCE_ICONS[models.source]);
</script>

<header>
  <h1><img src="icon.svg" alt="" width="26" height="26" /><span>Toolglass</span></h1>
  <WorkspaceMenu />
  <button
    class="button push source"
    data-testid="connection"
    title={t().connection.title}
    aria-haspopup="dialog"
    onclick={() => (view.dialog = 'connection')}
  >
    <SourceIcon color="var(--accent)" />
    <span class="truncate">
      {models.source === 'endpoint' ? connectionName(connections.endpoint) : t().connection[models.source]}
    </span>
    <ChevronDown />
  </button>
  <button
    class="button quiet language"
    aria-label={words.switchLanguage}
    onclick={() => switchLanguage(preferences.language === 'en' ? 'zh' : 'en')}
  >
    {words.otherLanguage}
  </button>
  <IconButton
    large
    icon={isDark ? Sun : Moon}
    label={isDark ? words.toLight : words.toDark}
    onclick={() => preferences.choose({ theme: isDark ? 'light' : 'dark' })}
  />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 3.25rem;
    padding: 0 0.6rem 0 0.9rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-inline-end: 0.4rem;
    font-size: 1.05rem;
    font-weight: 650;
    letter-spacing: -0.01em;
  }
  .source {
    max-width: 28rem;
    border-radius: 2rem;
  }
  .language {
    flex: none;
  }
  @media (width < 40rem) {
    header {
      gap: 0;
    }
    h1 {
      margin: 0;
    }
    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
