import { type AdminUser, type Role, setUserSuspension } from '@nikhaar/contract';
import { Button, formatCount, formatDate, Muted, Notice, Tag } from '@nikhaar/shared-ui';
import { ActionButton, Inline, Row, RowDetails, TextDialog } from '@nikhaar/shared-ui/dashboard';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useState } from 'react';
import { useAdminAction } from '../kit/use-admin-action';

const ROLE_LABELS: Record<Role, string> = {
  customer: 'Customer',
  salon_owner: 'Salon Owner',
  admin: 'Admin',
};

export function UserRow({ user }: { user: AdminUser }): ReactNode {
  const isSelf = useSession().user?.id === user.id;
  const [isAsking, setIsAsking] = useState(false);
  const act = useAdminAction(user.name);
  const suspend = (suspended: boolean, reason?: string): Promise<void> =>
    act(
      setUserSuspension,
      { params: { id: user.id }, body: { suspended, reason } },
      suspended ? 'Account suspended' : 'Account reinstated',
    );

  return (
    <Row>
      <RowDetails>
        <Inline>
          <strong>{user.name}</strong>
          <Tag>{ROLE_LABELS[user.role]}</Tag>
          {isSelf && <Tag $tone="brand">You</Tag>}
          {user.suspended && <Tag $tone="error">Suspended</Tag>}
        </Inline>
        <Muted>
          {[user.username, user.email, user.phone, `Joined ${formatDate(user.created_at)}`]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
      </RowDetails>
      {user.suspended && (
        <ActionButton aria-label={`Reinstate ${user.name}`} action={() => suspend(false)}>
          Reinstate
        </ActionButton>
      )}
      {!user.suspended && !isSelf && (
        <Button
          size="small"
          variant="outline"
          aria-label={`Suspend ${user.name}`}
          onClick={() => setIsAsking(true)}
        >
          Suspend
        </Button>
      )}
      {isAsking && (
        <TextDialog
          title={`Suspend ${user.name}?`}
          label="Reason"
          hint="Only admins will read this."
          confirmLabel="Suspend Account"
          danger
          onConfirm={(reason) => suspend(true, reason)}
          onClose={() => setIsAsking(false)}
        >
          <p>They are signed out everywhere, and cannot sign in until an admin reinstates them.</p>
          {user.listed_salons > 0 && (
            <Notice kind="warning">
              They own {formatCount(user.listed_salons, 'listed salon')}. Their salons are suspended with
              them, and upcoming appointments there are cancelled.
            </Notice>
          )}
        </TextDialog>
      )}
    </Row>
  );
}
