import { PageHeader } from '@nikhaar/shared-ui';
import { AccountSettings, PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Settings" noindex />
      <PageHeader title="Settings" subtitle="Your own account, and how you log in to it." />
      <AccountSettings />
    </>
  );
}
