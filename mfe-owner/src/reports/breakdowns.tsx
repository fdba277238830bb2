import type { MySalon, Report } from '@nikhaar/contract';
import { formatCount, formatRupees } from '@nikhaar/shared-ui';
import { Amount, Amounts, METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Headline, Pairs, Panel } from './panel';
import { ShareList } from './share-list';

const NOTHING_SOLD = 'Nothing was sold on these days.';
const NONE_COMPLETED = 'No appointment on these days is marked completed.';

const shareOf = (part: number, whole: number): number => (whole ? part / whole : 0);
const hoursOf = (minutes: number): string =>
  (minutes / 60).toLocaleString('en-IN', { maximumFractionDigits: 1 });

export function percent(part: number, whole: number): string {
  return `${Math.round(shareOf(part, whole) * 100)}%`;
}

/** `salons` are those that the report covers. */
export function Breakdowns({ report, salons }: { report: Report; salons: readonly MySalon[] }): ReactNode {
  const {
    services,
    others,
    members,
    diary,
    clients,
    methods,
    from_wallets,
    unpaid,
    takings,
    beside_takings: beside,
  } = report;
  const served = clients.new + clients.returning;
  const settled = [
    ...methods.map(({ method, amount }) => ({ name: METHOD_NAMES[method], amount })),
    ...[
      { name: 'Wallets', amount: from_wallets },
      { name: 'Still due', amount: unpaid.due },
      { name: 'Written off', amount: unpaid.written_off },
    ].filter(({ amount }) => amount !== 0),
  ];
  const nameOf = ({ name, salon_id }: { name: string; salon_id: number }): string =>
    salons.length > 1 ? `${name}, ${salons.find((salon) => salon.id === salon_id)?.name}` : name;

  return (
    <Pairs>
      <Panel title="Takings by Service">
        <ShareList
          empty="No service was sold on these days."
          shares={services.map(({ name, amount, count }) => ({
            key: name,
            name,
            detail: formatCount(count, 'time'),
            value: formatRupees(amount),
            share: shareOf(amount, services[0]?.amount ?? 0),
          }))}
        />
      </Panel>
      {others.length > 0 && (
        <Panel title="Products and Other Takings">
          <ShareList
            empty={NOTHING_SOLD}
            shares={others.map(({ kind, name, amount, count }) => ({
              key: `${kind} ${name}`,
              name,
              detail: kind !== 'fee' ? `${count.toLocaleString('en-IN')} sold` : formatCount(count, 'time'),
              value: formatRupees(amount),
              share: shareOf(amount, Math.max(...others.map((other) => other.amount))),
            }))}
          />
        </Panel>
      )}
      <Panel title="Takings by Team Member">
        <ShareList
          empty={NOTHING_SOLD}
          shares={members.map((member) => ({
            key: member.staff_id,
            name: nameOf(member),
            detail: formatCount(member.count, 'item'),
            value: formatRupees(member.amount),
            share: shareOf(member.amount, members[0]?.amount ?? 0),
          }))}
        />
      </Panel>
      <Panel title="Takings by Payment Method">
        <ShareList
          empty={NOTHING_SOLD}
          shares={settled.map(({ name, amount }) => ({
            key: name,
            name,
            value: formatRupees(amount),
            share: shareOf(Math.max(amount, 0), takings.amount),
          }))}
        />
      </Panel>
      <Panel title="Not Counted in Takings">
        <Amounts>
          <Amount name="Tips" amount={beside.tips} />
          <Amount
            name="Gift cards sold"
            detail="They become takings when redeemed"
            amount={beside.gift_cards_sold}
          />
          {beside.wallets_sold !== 0 && (
            <Amount
              name="Wallets sold"
              detail="They become takings when spent"
              amount={beside.wallets_sold}
            />
          )}
          <Amount
            name="Advances held"
            detail="On appointments that are open, cancelled or missed"
            amount={beside.advances}
          />
        </Amounts>
      </Panel>
      <Panel title="How Full the Diary Was">
        <Headline>
          <strong>{percent(diary.booked_minutes, diary.working_minutes)}</strong> full:{' '}
          {hoursOf(diary.booked_minutes)} of {hoursOf(diary.working_minutes)} working hours booked
        </Headline>
        <ShareList
          empty="Nobody worked on these days."
          shares={diary.members.map(({ booked_minutes: booked, working_minutes: working, ...member }) => ({
            key: member.staff_id,
            name: nameOf(member),
            detail: `${hoursOf(booked)} of ${hoursOf(working)} hr`,
            value: working ? percent(booked, working) : 'Overtime',
            share: shareOf(booked, working),
          }))}
        />
      </Panel>
      <Panel title="New and Returning Clients">
        <Headline>
          <strong>{served.toLocaleString('en-IN')}</strong> served. A returning client had completed a visit
          before these days.
        </Headline>
        <ShareList
          empty={NONE_COMPLETED}
          shares={Object.entries(served ? { New: clients.new, Returning: clients.returning } : {}).map(
            ([name, count]) => ({
              key: name,
              name,
              detail: percent(count, served),
              value: count.toLocaleString('en-IN'),
              share: shareOf(count, served),
            }),
          )}
        />
      </Panel>
    </Pairs>
  );
}
