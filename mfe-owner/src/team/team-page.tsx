import { Button, PageHeader } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../kit/loaded';
import { StrandedVisits } from '../kit/stranded-visits';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { CalendarFeeds } from './calendar-feeds';
import { DeskLogins } from './desk-logins';
import { MemberDialog } from './member-dialog';
import { Members } from './members';
import { StylistLogins } from './stylist-logins';
import { useTeam } from './use-team';

function TeamOfSalon({ choice }: { choice: SalonChoice }): ReactNode {
  const { salon } = choice;
  const query = useTeam(salon.id);
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader title="Team" subtitle={`Who can be booked at ${salon.name}, and when`}>
        <SalonPicker {...choice} />
        <Button disabled={!query.data} onClick={() => setAdding(true)}>
          <Plus />
          Add Member
        </Button>
      </PageHeader>
      <Stack key={salon.id}>
        <StrandedVisits salonId={salon.id} />
        <Loaded query={query}>{(team) => <Members salon={salon} team={team} />}</Loaded>
        <DeskLogins salon={salon} />
        {query.data && <StylistLogins salon={salon} members={query.data.members} />}
        {query.data && <CalendarFeeds salon={salon} members={query.data.members} />}
      </Stack>
      {adding && query.data && (
        <MemberDialog salon={salon} menu={query.data.menu} onClose={() => setAdding(false)} />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Team" noindex />
      <SalonGate title="Team" purpose="manage a team" ownersOnly>
        {(choice) => <TeamOfSalon choice={choice} />}
      </SalonGate>
    </>
  );
}
