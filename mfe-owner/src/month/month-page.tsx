import { addMonths, dayOf, getMonth, listExpenses, month as monthField } from '@nikhaar/contract';
import { formatDay, Muted, Select } from '@nikhaar/shared-ui';
import { PagedList, Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BookHeader } from '../day-book/book-header';
import { EntryDialog } from '../day-book/entry-dialog';
import { EntryLine } from '../day-book/entry-line';
import { HeadButton, Headed } from '../kit/headed';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { Figures } from './figures';

const TITLE = 'The Month';
const MONTHS_LISTED = 24;

const shift = (month: string, by: number): string => addMonths(`${month}-01`, by).slice(0, 7);
const nameOf = (month: string): string => formatDay(`${month}-01`, 'MMM yyyy');

function Month({ choice }: { choice: SalonChoice }): ReactNode {
  const params = { id: choice.salon.id };
  const filters = useFilters();
  const current = dayOf(Date.now()).slice(0, 7);
  const month = monthField.safeParse(filters.get('month')).data ?? current;
  const figures = useQuery({ ...apiQuery(getMonth, { params, query: { month } }), staleTime: 0 });
  const expenses = useQuery({
    ...apiQuery(listExpenses, { params, query: { month, page: filters.page } }),
    staleTime: 0,
  });
  const [isAdding, setAdding] = useState(false);

  const recent = Array.from({ length: MONTHS_LISTED }, (_, back) => shift(current, -back));
  const add = (
    <HeadButton onClick={() => setAdding(true)}>
      <Plus size={16} />
      Add Expense
    </HeadButton>
  );
  return (
    <>
      <BookHeader
        title={TITLE}
        period={nameOf(month)}
        choice={choice}
        unit="month"
        isLast={month >= current}
        onStep={(by) => filters.set({ month: shift(month, by) })}
      >
        <Select label="Month" value={month} onChange={({ target }) => filters.set({ month: target.value })}>
          {[...new Set([...recent, month])].map((each) => (
            <option key={each} value={each}>
              {nameOf(each)}
            </option>
          ))}
        </Select>
      </BookHeader>
      <Stack>
        <Loaded query={figures}>{(data) => <Figures salonId={params.id} month={data} />}</Loaded>
        {/* An entry is dated when it is written, so an earlier month takes none. */}
        <Headed title="Expenses and Staff Pay" aside={month === current && add}>
          <PagedList
            label="Expenses and staff pay"
            query={expenses}
            empty={<Muted>Nothing was paid out in {nameOf(month)}.</Muted>}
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
