import { deleteMember, type Member, type Salon } from '@nikhaar/contract';
import { ConfirmDialog, EmptyState } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { LeaveDialog } from './leave-dialog';
import { type MemberAction, MemberCard } from './member-card';
import { MemberDialog } from './member-dialog';
import { PayTermsDialog } from './pay-terms-dialog';
import { PhotosDialog } from './photos-dialog';
import { PricesDialog } from './prices-dialog';
import type { Team } from './use-team';

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: 16px;
`;

export function Members({
  salon,
  team: { members, menu, leave, terms },
}: {
  salon: Salon;
  team: Team;
}): ReactNode {
  const [open, setOpen] = useState<{ action: MemberAction; member: Member } | null>(null);
  const close = (): void => setOpen(null);
  const remove = useChange((write, id: number) => write(deleteMember, { params: { id } }), {
    done: { title: 'Member removed' },
    onSettled: close,
  });

  if (members.length === 0) {
    return <EmptyState title="Nobody on the team" text="Add a member, or nothing can be booked." />;
  }
  return (
    <>
      <Grid aria-label="Members">
        {members.map((member) => (
          <MemberCard
            key={member.id}
            member={member}
            menu={menu}
            leave={leave.filter(({ staff_id }) => staff_id === member.id)}
            terms={terms.find(({ id }) => id === member.id)}
            onAction={(action) => setOpen({ action, member })}
          />
        ))}
      </Grid>
      {open?.action === 'edit' && (
        <MemberDialog salon={salon} menu={menu} member={open.member} onClose={close} />
      )}
      {open?.action === 'photos' && (
        <PhotosDialog
          member={members.find(({ id }) => id === open.member.id) ?? open.member}
          onClose={close}
        />
      )}
      {open?.action === 'prices' && <PricesDialog member={open.member} menu={menu} onClose={close} />}
      {open?.action === 'pay' && (
        <PayTermsDialog
          member={open.member}
          terms={terms.find(({ id }) => id === open.member.id)}
          onClose={close}
        />
      )}
      {open?.action === 'leave' && (
        <LeaveDialog
          member={open.member}
          given={leave.filter(({ staff_id }) => staff_id === open.member.id)}
          today={salon.today.date}
          onClose={close}
        />
      )}
      {open?.action === 'remove' && (
        <ConfirmDialog
          open
          title={`Remove ${open.member.name}?`}
          confirmLabel="Remove"
          danger
          busy={remove.isPending}
          onConfirm={() => remove.mutate(open.member.id)}
          onClose={close}
        >
          <p>
            Past visits keep their name. Upcoming ones stay booked, and are listed here for you to reassign.
            {members.length === 1 && ' With nobody left on the team, nothing can be booked.'}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
