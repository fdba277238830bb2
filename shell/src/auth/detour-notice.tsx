import { paths } from '@nikhaar/contract';
import { Notice, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { HOME_OF, inviteIn } from '../session/access';

/** Says why somebody who asked for another page is looking at sign-in. */
export function DetourNotice({ redirect }: { redirect: string }): ReactNode {
  const t = useT();
  if (redirect.startsWith('/book/')) {
    return <Notice>{t('Log in or register to finish your booking. We have kept what you chose.')}</Notice>;
  }
  if (redirect.startsWith(paths.joinAsStylist(''))) {
    return (
      <Notice>
        {t('Your salon has invited you. Register as a customer, or log in, to see your day and earnings.')}
      </Notice>
    );
  }
  if (inviteIn(redirect)) return null;
  const isPrivate = [...Object.values(HOME_OF), paths.myDay()].some((home) => redirect.startsWith(home));
  return (
    isPrivate && (
      <Notice title={t('Please log in')}>{t('You need to be logged in to access this page')}</Notice>
    )
  );
}
