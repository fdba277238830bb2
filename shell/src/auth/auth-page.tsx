import { type AgreedBooking, paths } from '@nikhaar/contract';
import {
  Button,
  Card,
  Container,
  media,
  msg,
  Notice,
  PageSpinner,
  size,
  Tabs,
  useT,
} from '@nikhaar/shared-ui';
import { useSendsCodes } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { Smartphone } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { useHeldCode } from '../invitation/held-invitation';
import { ERRAND_ROLES, errandAt, firstPageOf, inviteIn, sameSitePath } from '../session/access';
import { Benefits } from './benefits';
import { DetourNotice } from './detour-notice';
import { GoogleCodeForm } from './google-code-form';
import { LoginForm } from './login-form';
import { PhonePage } from './phone/phone-page';
import { RegisterForm } from './register-form';
import { useGoogleOutcome } from './use-google-outcome';
import { WrongAccount } from './wrong-account';

const TABS = [
  { id: 'login', label: msg('Login') },
  { id: 'register', label: msg('Register') },
] as const;

const Layout = styled(Container)`
  display: grid;
  gap: 24px;
  padding-block: ${size.gutter} ${size.section};

  ${media.desktop} {
    grid-template-columns: 520px 1fr;
    padding-top: 40px;
  }
`;

const FormCard = styled(Card)`
  display: grid;
  align-content: start;
  gap: 8px;

  ${media.tablet} {
    padding: 24px 40px 40px;
  }
`;

export function Component(): ReactNode {
  const t = useT();
  const { user } = useSession();
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();

  const invite = query.get('invite');
  const redirect = invite ? paths.acceptInvitation(invite) : sameSitePath(query.get('redirect'));
  const role = query.get('role') === 'salon_owner' ? 'salon_owner' : 'customer';
  const firstTab = role === 'salon_owner' ? 'register' : 'login';
  const tab = TABS.find(({ id }) => id === query.get('tab'))?.id ?? firstTab;

  const googleFailure = useGoogleOutcome(query.get('google'), user);
  // A referral link is short. Spelled out as a redirect, it also survives the trip to Google and back.
  const spelledOut = invite && redirect && paths.auth({ tab: 'register', redirect });
  const isInvited = Boolean(useHeldCode() ?? inviteIn(redirect)) && role === 'customer';

  // Whoever picks Customer on the owners' form has changed their mind, and needs no explanation.
  const [cameSignedIn] = useState(user !== null);
  const errand = errandAt(redirect) ?? (role === 'salon_owner' && cameSignedIn ? 'salon' : undefined);
  const isWrongAccount = user && errand && user.role !== ERRAND_ROLES[errand];
  const destination = user ? !isWrongAccount && (redirect ?? firstPageOf(user)) : spelledOut;
  const offersPhone = useSendsCodes() && role === 'customer' && errand !== 'salon' && errand !== 'desk';
  const agreed = useRef<AgreedBooking>(undefined);
  useEffect(() => {
    if (destination) navigate(destination, { replace: true, state: agreed.current });
  }, [destination, navigate]);
  if (destination) return <PageSpinner />;
  if (isWrongAccount) return <WrongAccount user={user} errand={errand} />;

  function selectTab(id: string): void {
    setQuery({ ...Object.fromEntries(query), tab: id }, { replace: true, preventScrollReset: true });
  }

  // Somebody on the way to a booking is asked for their number first. Everybody else has it one tap away.
  const isOnlyBooking =
    redirect?.startsWith('/book/') && !['tab', 'google', 'step'].some((name) => query.has(name));
  if (offersPhone && (isOnlyBooking || query.get('tab') === 'phone')) {
    const agree = (agreedTotal: number): void => {
      agreed.current = { agreedTotal };
    };
    return <PhonePage redirect={redirect} onAgreed={agree} onPassword={() => selectTab('login')} />;
  }

  return (
    <Layout>
      <PageMeta title={tab === 'login' ? t('Login') : t('Create an Account')} noindex />
      <FormCard>
        {redirect && firstTab === 'login' && <DetourNotice redirect={redirect} />}
        {isInvited && <Notice>{t('A friend has invited you. Register as a customer to accept.')}</Notice>}
        {googleFailure && <Notice kind="warning">{googleFailure}</Notice>}
        {offersPhone && !query.has('step') && (
          <Button variant="outline" size="large" fullWidth onClick={() => selectTab('phone')}>
            <Smartphone />
            {t('Use your mobile number')}
          </Button>
        )}
        {query.get('step') === 'code' ? (
          <GoogleCodeForm redirect={redirect} />
        ) : (
          <Tabs
            label={t('Login or register')}
            tabs={TABS.map(({ id, label }) => ({ id, label: t(label) }))}
            selected={tab}
            onSelect={selectTab}
          >
            {tab === 'login' ? (
              <LoginForm role={role} redirect={redirect} />
            ) : (
              <RegisterForm key={role} firstRole={role} />
            )}
          </Tabs>
        )}
      </FormCard>
      <Benefits />
    </Layout>
  );
}
