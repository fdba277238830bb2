import { listDepositTasks, paths } from '@nikhaar/contract';
import { ButtonLink, Card, EmptyState, PageHeader } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Narrow } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { countTasks, TaskLists } from './task-lists';

function Deposits(choice: SalonChoice): ReactNode {
  const { id, name, role } = choice.salon;
  const query = useQuery({ ...apiQuery(listDepositTasks, { params: { id } }), ...LIVE });
  return (
    <>
      <PageHeader title="Deposits" subtitle={`Payments to check and money to return at ${name}`}>
        <SalonPicker {...choice} />
        {role === 'owner' && (
          <ButtonLink variant="outline" to={paths.depositSettings(id)}>
            <Settings />
            Deposit Settings
          </ButtonLink>
        )}
      </PageHeader>
      <Loaded query={query}>
        {(tasks) => (
          <Narrow key={id}>
            <TaskLists salonId={id} tasks={tasks} />
            {countTasks(tasks) === 0 && (
              <Card>
                <EmptyState
                  title="Nothing is waiting"
                  text="A customer's UPI reference shows here for you to check, and so does any deposit that has to go back."
                />
              </Card>
            )}
          </Narrow>
        )}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Deposits" noindex />
      <SalonGate title="Deposits" purpose="take deposits">
        {(choice) => <Deposits {...choice} />}
      </SalonGate>
    </>
  );
}
