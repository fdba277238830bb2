import { type MonthAtAGlance, paths } from '@nikhaar/contract';
import { formatCount, formatRupees, Muted, Select, StatCard } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import { IndianRupee, PiggyBank, ShoppingBasket, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { barsOf } from '../reports/bars';
import { DayTable } from '../reports/day-table';
import { Headline, Pairs, Panel, Stats } from '../reports/panel';
import { type Share, ShareList } from '../reports/share-list';
import { TakingsChart } from '../reports/takings-chart';

const FLOWS = { takings: 'Takings', expenses: 'Expenses', staff_pay: 'Staff pay' } as const;
type Flow = keyof typeof FLOWS;

const KIND_NAMES: Record<string, string> = {
  service: 'Services',
  product: 'Products',
  package: 'Packages',
  fee: 'Kept advances',
};

function sharesOf(parts: { name: string; amount: number }[]): Share[] {
  const most = Math.max(1, ...parts.map(({ amount }) => amount));
  return parts.map(({ name, amount }) => ({
    key: name,
    name,
    value: formatRupees(amount),
    share: amount / most,
  }));
}

/** Zero has no sign, which `-amount` would give it. */
const less = (amount: number): number => 0 - amount;

function ByDay({ month }: { month: MonthAtAGlance }): ReactNode {
  const [flow, setFlow] = useState<Flow>('takings');
  const picker = (
    <Select label="Chart" value={flow} onChange={({ target }) => setFlow(target.value as Flow)}>
      {Object.entries(FLOWS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Panel title="Day by Day" action={picker}>
      <Headline>
        <strong>{formatRupees(month[flow])}</strong>{' '}
        {flow === 'takings' ? `from ${formatCount(month.bills, 'bill')}` : 'paid out'}
      </Headline>
      <TakingsChart
        label={`${FLOWS[flow]} by day`}
        bars={barsOf(month.days.map((day) => ({ date: day.date, amount: day[flow] })))}
      />
      <DayTable
        days={month.days}
        columns={{
          Takings: (day) => formatRupees(day.takings),
          Expenses: (day) => formatRupees(day.expenses),
          'Staff pay': (day) => formatRupees(day.staff_pay),
        }}
      />
    </Panel>
  );
}

export function Figures({ salonId, month }: { salonId: number; month: MonthAtAGlance }): ReactNode {
  const { takings, expenses, staff_pay, written_off, cash_difference, left, dues } = month;
  return (
    <>
      <Stats>
        <StatCard label="Takings" icon={IndianRupee} value={formatRupees(takings)} />
        <StatCard label="Expenses" icon={ShoppingBasket} value={formatRupees(expenses)} />
        <StatCard label="Staff Pay" icon={Users} value={formatRupees(staff_pay)} />
        <StatCard label="Left" icon={PiggyBank} value={formatRupees(left)} highlight={left < 0} />
      </Stats>
      <ByDay month={month} />
      <Pairs>
        <Panel title="What Is Left">
          <Stack $gap={12}>
            <Amounts>
              <Amount name="Takings" detail="Bills less refunds, each on its own day" amount={takings} />
              <Amount
                name="GST"
                detail="Within the takings, before any input credit"
                amount={less(Math.round(month.gst_paise / 100))}
              />
              <Amount name="Expenses" amount={less(expenses)} />
              <Amount name="Staff pay" detail="Salaries and their advances" amount={less(staff_pay)} />
              {written_off !== 0 && <Amount name="Dues written off" amount={less(written_off)} />}
              {cash_difference !== 0 && (
                <Amount
                  name={`Cash ${cash_difference < 0 ? 'short' : 'over'} at day closes`}
                  amount={cash_difference}
                />
              )}
              <Amount name="Left" amount={left} isTotal />
            </Amounts>
            {dues > 0 && (
              <Muted>
                Clients still owe{' '}
                <Link to={paths.sales({ salon: salonId, only: 'due' })}>{formatRupees(dues)} on bills</Link>{' '}
                of this and other months.
              </Muted>
            )}
          </Stack>
        </Panel>
        <Stack>
          <Panel title="Takings by Kind">
            <ShareList
              empty="Nothing was sold in this month."
              shares={sharesOf(
                month.sold.map(({ kind, amount }) => ({ name: KIND_NAMES[kind] ?? kind, amount })),
              )}
            />
          </Panel>
          <Panel title="Expenses by Category">
            <ShareList
              empty="No expense is recorded in this month."
              shares={sharesOf(month.spent.map(({ category, amount }) => ({ name: category, amount })))}
            />
          </Panel>
        </Stack>
      </Pairs>
    </>
  );
}
