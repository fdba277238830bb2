import { HOLDING_STATUSES } from '@nikhaar/contract';
import { color, formatDay, formatPrice } from '@nikhaar/shared-ui';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Absence, Column, Run } from './columns';
import { formatRange } from './format-minutes';

const Paper = styled.section`
  display: none;
  line-height: 1.25;

  @media print {
    display: block;
  }

  h2 {
    margin-bottom: 8px;
    font-size: 16pt;
  }

  h3 {
    margin-top: 0.8em;
    border-bottom: 1px solid;
    font-size: 1.25em;
    break-after: avoid;
  }

  li {
    padding: 0.25em 0;
    border-bottom: 1px solid ${color.line};
    break-inside: avoid;
  }

  li > div {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

/** Two columns of 10 pt hold this many entries on A4 or Letter. Beyond it, type and columns shrink to fit. */
const ROOMY_ENTRIES = 40;

function fitting(entries: number): { columnCount: number; fontSize: string } {
  const crowding = Math.max(1, entries / ROOMY_ENTRIES);
  const columnCount = Math.ceil(2 * Math.sqrt(crowding));
  return { columnCount, fontSize: `${Math.min(10, (10 * columnCount) / (2 * crowding))}pt` };
}

function Entry({ entry }: { entry: Run | Absence }): ReactNode {
  if ('timeOff' in entry) {
    const { kind, note } = entry.timeOff;
    return (
      <li>
        <div>{kind === 'leave' ? 'On leave' : `${formatRange(entry)} Blocked${note ? `: ${note}` : ''}`}</div>
      </li>
    );
  }
  const { visit, services, positions } = entry;
  const items = visit.items.filter((_, position) => positions.includes(position));
  const price = formatPrice(
    items.reduce((sum, item) => sum + item.price, 0),
    items.some((item) => item.price_from),
  );
  const details = [visit.client_phone_display, services, price];
  return (
    <li>
      <div>
        {formatRange(entry)} <strong>{visit.client_name}</strong>{' '}
        {visit.status !== 'confirmed' && `(${STATUS_LOOKS[visit.status].label})`}
      </div>
      <div>{details.filter(Boolean).join(' · ')}</div>
    </li>
  );
}

/** What is printed in place of the grid: the visits that hold time, by member. */
export function PrintedDay({
  title,
  columns,
  withDates,
}: {
  title: string;
  columns: readonly Column[];
  withDates: boolean;
}): ReactNode {
  const sections = columns
    .map((column) => ({
      column,
      entries: [
        ...column.absences,
        ...column.runs.filter(({ visit }) => HOLDING_STATUSES.includes(visit.status)),
      ].sort((a, b) => a.start - b.start),
    }))
    .filter(({ entries }) => entries.length > 0);

  return (
    <Paper>
      <h2>{title}</h2>
      {sections.length === 0 && <p>No appointments</p>}
      <div style={fitting(sections.reduce((sum, { entries }) => sum + entries.length + 1, 0))}>
        {sections.map(({ column: { key, member, date }, entries }) => (
          <section key={key}>
            <h3>{withDates ? `${formatDay(date)}: ${member.name}` : member.name}</h3>
            <ul>
              {entries.map((entry) => (
                <Entry key={'key' in entry ? entry.key : entry.timeOff.id} entry={entry} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Paper>
  );
}
