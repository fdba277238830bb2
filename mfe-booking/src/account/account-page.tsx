import { PageHeader, useT } from '@nikhaar/shared-ui';
import { AccountSettings, PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';

export function Component(): ReactNode {
  const t = useT();
  return (
    <>
      <PageMeta title={t('Account')} noindex />
      <PageHeader title={t('Account')} subtitle={t('Your details, your password and your data.')} />
      <AccountSettings />
    </>
  );
}
