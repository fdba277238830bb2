import {
  type DeskLogin,
  listDeskInvitations,
  listDeskLogins,
  revokeDeskInvitation,
  revokeDeskLogin,
  type Salon,
} from '@nikhaar/contract';
import { Button, ConfirmDialog, formatDate, formatDateTime, Muted, Tag } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { InviteDialog } from './invite-dialog';
import { describeRights, RightsDialog } from './rights-dialog';

/** An invitation is accepted on somebody else's phone. */
export const FRESH = { staleTime: 0, refetchOnWindowFocus: true };

/** On a phone its two buttons go under the words. */
const LoginEntry = styled(Entry)`
  flex-wrap: wrap;

  > ${Words} {
    flex-basis: 220px;
  }
`;

export function DeskLogins({ salon }: { salon: Salon }): ReactNode {
  const input = { params: { id: salon.id } };
  const logins = useQuery({ ...apiQuery(listDeskLogins, input), ...FRESH });
  const invitations = useQuery({ ...apiQuery(listDeskInvitations, input), ...FRESH });
  const [inviting, setInviting] = useState(false);
  const [narrowed, setNarrowed] = useState<DeskLogin | null>(null);
  const [doomed, setDoomed] = useState<DeskLogin | null>(null);
  const withdraw = useChange((write, id: number) => write(revokeDeskInvitation, { params: { id } }), {
    done: { title: 'Invitation withdrawn' },
  });
  const remove = useChange((write, id: number) => write(revokeDeskLogin, { params: { id } }), {
    done: { title: 'Desk login removed' },
    onSettled: () => setDoomed(null),
  });

  const both = {
    data: logins.data && invitations.data && { joined: logins.data, invited: invitations.data },
    error: logins.error ?? invitations.error,
    refetch: () => Promise.all([logins.refetch(), invitations.refetch()]),
  };

  return (
    <Section
      title="Desk logins"
      text="They use the diary, clients and checkout, and see no reports, exports, settings or billing."
      action={
        <Button variant="outline" onClick={() => setInviting(true)}>
          <UserPlus />
          Invite by Link
        </Button>
      }
    >
      <Loaded query={both}>
        {({ joined, invited }) =>
          joined.length + invited.length === 0 ? (
            <Muted>No desk logins yet.</Muted>
          ) : (
            <ul>
              {joined.map((login) => (
                <LoginEntry key={login.id}>
                  <Words>
                    <strong>{login.name}</strong>
                    <Muted>{`${login.username}, joined ${formatDate(login.created_at)}`}</Muted>
                    <Muted>{describeRights(login.rights)}</Muted>
                  </Words>
                  <Button
                    variant="ghost"
                    aria-label={`Rights of ${login.name}`}
                    onClick={() => setNarrowed(login)}
                  >
                    Rights
                  </Button>
                  <Button
                    variant="ghost"
                    aria-label={`Remove ${login.name}`}
                    onClick={() => setDoomed(login)}
                  >
                    Remove
                  </Button>
                </LoginEntry>
              ))}
              {invited.map(({ id, label, expires_at }) => (
                <Entry key={`invitation-${id}`}>
                  <Words>
                    <strong>{label ?? 'Invitation'}</strong> <Tag $tone="warning">Not joined yet</Tag>
                    <Muted>{`The link expires ${formatDateTime(expires_at)}`}</Muted>
                  </Words>
                  <Button variant="ghost" disabled={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
                    Withdraw
                  </Button>
                </Entry>
              ))}
            </ul>
          )
        }
      </Loaded>
      {inviting && <InviteDialog salon={salon} onClose={() => setInviting(false)} />}
      {narrowed && <RightsDialog login={narrowed} onClose={() => setNarrowed(null)} />}
      {doomed && (
        <ConfirmDialog
          open
          title={`Remove ${doomed.name}?`}
          confirmLabel="Remove"
          danger
          busy={remove.isPending}
          onConfirm={() => remove.mutate(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <p>They lose access to this salon's diary and clients at once.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
