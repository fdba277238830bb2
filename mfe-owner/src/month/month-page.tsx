import { getMonth, listExpenses } from '@nikhaar/contract';
import { Muted } from '@nikhaar/shared-ui';
import { PagedList, Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EntryDialog } from '../day-book/entry-dialog';
import { EntryLine } from '../day-book/entry-line';
import { MonthHeader, monthName, useMonth } from '../day-book/month-header';
import { HeadButton, Headed } from '../kit/headed';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { Figures } from './figures';

const TITLE = 'The Month';

function Month({ choice }: { choice: SalonChoice }): ReactNode {
  const params = { id: choice.salon.id };
  const filters = useFilters();
  const { month, current } = useMonth();
  const figures = useQuery({ ...apiQuery(getMonth, { params, query: { month } }), staleTime: 0 });
  const expenses = useQuery({
    ...apiQuery(listExpenses, { params, query: { month, page: filters.page } }),
    staleTime: 0,
  });
  const [isAdding, setAdding] = useState(false);

  const add = (
    <HeadButton onClick={() => setAdding(true)}>
      <Plus size={16} />
      Add Expense
    </HeadButton>
  );
  return (
    <>
      <MonthHeader title={TITLE} choice={choice} last={current} />
      <Stack>
        <Loaded query={figures}>{(data) => <Figures salonId={params.id} month={data} />}</Loaded>
        {/* An entry is dated when it is written, so an earlier month takes none. */}
        <Headed title="Expenses and Staff Pay" aside={month === current && add}>
          <PagedList
            label="Expenses and staff pay"
            query={expenses}
            empty={<Muted>Nothing was paid out in {monthName(month)}.</Muted>}
          >
            {(entry) => <EntryLine entry={entry} withDate />}
          </PagedList>
        </Headed>
      </Stack>
      {isAdding && (
        <EntryDialog
          title="Add an Expense"
          salonId={params.id}
          kinds={['expense', 'salary', 'salary_advance']}
          withBank
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <SalonGate title={TITLE} purpose="see its month" ownersOnly>
        {(choice) => <Month choice={choice} />}
      </SalonGate>
    </>
  );
}
