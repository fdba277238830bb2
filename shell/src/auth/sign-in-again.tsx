import { paths, request, type User } from '@nikhaar/contract';
import { Button, ButtonLink, color, size, useT } from '@nikhaar/shared-ui';
import { frameCalls, useSendsCodes } from '@nikhaar/shared-ui/data';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { switchUser } from '../session/switch-user';
import { LoginForm } from './login-form';
import { PhoneForm } from './phone/phone-form';

// It hides the page, since a session may have been ended to keep out whoever holds this phone.
const Cover = styled.dialog`
  display: grid;
  grid-template-columns: minmax(0, 400px);
  justify-content: center;
  align-content: start;
  gap: 16px;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 64px ${size.gutter};
  border: 0;
  background: ${color.ivory};
  color: ${color.ink};
`;

export function SignInAgain({ user }: { user: User }): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const sendsCodes = useSendsCodes();
  const cover = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = cover.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // Google and a forgotten password lead away from the page, so they get a tab of their own.
  useEffect(() => {
    const check = (): unknown =>
      request(frameCalls.getUser).then(
        (found) => switchUser(queryClient, found),
        () => {},
      );
    check();
    addEventListener('focus', check);
    return () => removeEventListener('focus', check);
  }, [queryClient]);

  return (
    <Cover
      ref={cover}
      aria-label={t('Log in again')}
      onCancel={(event) => event.preventDefault()}
      // A browser closes a dialog at the second Escape, whatever the page says.
      onClose={() => cover.current?.isConnected && !cover.current.open && cover.current.showModal()}
    >
      {user.phone_verified && !user.stylist && sendsCodes ? (
        <PhoneForm
          title={t('Your session has ended')}
          subtitle={t('Log in again to carry on. What you typed is still there.')}
          returning={user}
        />
      ) : (
        <LoginForm returning={user} />
      )}
      <ButtonLink variant="outline" fullWidth to={paths.auth({ tab: 'login' })} target="_blank">
        {t('Use Google or reset the password, in a new tab')}
      </ButtonLink>
      <Button variant="ghost" fullWidth onClick={() => switchUser(queryClient, null)}>
        {t('Leave without saving')}
      </Button>
    </Cover>
  );
}
