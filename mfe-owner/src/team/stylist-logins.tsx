import {
  INVITATION_DAYS,
  inviteStylist,
  listStylistLogins,
  type Member,
  paths,
  revokeStylistLogin,
  type Salon,
  type StylistLogin,
} from '@nikhaar/contract';
import { Button, ConfirmDialog, formatDateTime, Muted } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { FRESH } from './desk-logins';
import { ShareLinkDialog } from './share-link-dialog';

function describeLogin(login: StylistLogin | undefined): string {
  if (!login) return 'No login';
  const { account, expires_at } = login;
  return account
    ? `Logs in as ${account.username} (${account.name})`
    : `Invited. The link expires ${formatDateTime(expires_at)}`;
}

interface LoginEntryProps {
  salon: Salon;
  member: Member;
  login: StylistLogin | undefined;
}

function LoginEntry({ salon, member: { id, name }, login }: LoginEntryProps): ReactNode {
  const [token, setToken] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const invite = useChange(
    (write) => write(inviteStylist, { params: { id } }, (link) => setToken(link.token)),
    {
      done: { title: 'Link created' },
    },
  );
  const revoke = useChange(
    (write, loginId: number) => write(revokeStylistLogin, { params: { id: loginId } }),
    {
      done: { title: login?.account ? 'Login ended' : 'Invitation withdrawn' },
      onSettled: () => setAsking(false),
    },
  );

  function next(): [label: string, act: () => void] {
    if (!login) return ['Invite', () => invite.mutate()];
    return login.account ? ['End Login', () => setAsking(true)] : ['Withdraw', () => revoke.mutate(login.id)];
  }
  const [label, act] = next();

  return (
    <Entry>
      <Words>
        <strong>{name}</strong>
        <Muted>{describeLogin(login)}</Muted>
      </Words>
      <Button
        variant="ghost"
        aria-label={`${label}: ${name}`}
        busy={invite.isPending || revoke.isPending}
        onClick={act}
      >
        {label}
      </Button>
      {token && (
        <ShareLinkDialog
          title={`Send this link to ${name}`}
          label="Invitation link"
          hint={`It works once, for ${INVITATION_DAYS} days, and is not shown again. Whoever accepts it sees the appointments and pay of ${name}.`}
          link={location.origin + paths.auth({ tab: 'register', redirect: paths.joinAsStylist(token) })}
          intro={`See your day and earnings at ${salon.name}`}
          onClose={() => setToken(undefined)}
        />
      )}
      {isAsking && login && (
        <ConfirmDialog
          open
          danger
          title={`End the login of ${name}?`}
          confirmLabel="End Login"
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate(login.id)}
          onClose={() => setAsking(false)}
        >
          <p>They stop seeing their day and earnings at once. They stay on the team.</p>
        </ConfirmDialog>
      )}
    </Entry>
  );
}

export function StylistLogins({ salon, members }: { salon: Salon; members: Member[] }): ReactNode {
  const query = useQuery({ ...apiQuery(listStylistLogins, { params: { id: salon.id } }), ...FRESH });
  if (members.length === 0) return null;
  return (
    <Section
      title="Stylists' logins"
      text="A member sees their own day, those clients' notes and their own earnings. They see no phone numbers and no till."
    >
      <Loaded query={query}>
        {(logins) => (
          <ul>
            {members.map((member) => (
              <LoginEntry
                key={member.id}
                salon={salon}
                member={member}
                login={logins.find(({ staff_id }) => staff_id === member.id)}
              />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
