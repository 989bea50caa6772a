// The hosts and secrets that the user grants to a workspace's code.
import Shield from '@lucide/svelte/icons/shield';
import { isAccessNotice } from '../../kernel/access/notices';
import type { Feature } from '../../playground/feature';
import { Access } from './access.svelte';

export { Access };

export const access: Feature = {
  secrets: (app) => app.part(Access).allSecrets,
  capabilities: async (app, workspaceId) =>
    app.part((await import('./grants')).Grants).capabilitiesOf(workspaceId),
  allowsHostedTool: (app, name) => app.part(Access).hostedTools.includes(name),
  menuEntries: [
    { menu: 'tools', icon: Shield, label: { en: 'Permissions', zh: '权限' }, opens: { dialog: 'access' } },
  ],
  dialogs: { access: () => import('./ui/AccessDialog.svelte') },
  insets: {
    notices: { when: (_, { said }) => said?.some(isAccessNotice), load: () => import('./ui/Blocked.svelte') },
  },
};
