import type { MovingInParts } from '@nikhaar/contract';
import { Button, Card, CardTitle, formatCount, Muted, SelectField } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Report } from './kinds';
import { Bar, Stack } from './preview-parts';
import type { Match, PreviewEdits } from './use-preview';

type Unknown = MovingInParts['unknown'][number];

/** Each name lists the whole menu, so a file with hundreds of them is shown in parts. */
const STEP = 24;
const WAYS_OUT: Record<Unknown['field'], [Match['as'], string][]> = {
  staff: [
    ['new', 'Add to the team'],
    ['anyone', 'Anyone who is free'],
  ],
  service: [['skip', 'Leave these lines out']],
};

const Names = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
  gap: 16px;
  overflow-wrap: anywhere;
`;

/** Asks once about each member and service that the file names and the salon does not have. */
export function UnknownNames({ report, edits }: { report: Report; edits: PreviewEdits }): ReactNode {
  const [shown, setShown] = useState(STEP);
  const { unknown = [], choices = [] } = report;
  if (unknown.length === 0) return null;
  const strangers = unknown.filter(({ field, answered }) => field === 'staff' && !answered);

  function question({ field, text, lines, likely, answered }: Unknown): ReactNode {
    const rankOf = (id: number): number => (likely.includes(id) ? likely.indexOf(id) : likely.length);
    const known = choices
      .filter((choice) => choice.field === field)
      .sort((a, b) => rankOf(a.id) - rankOf(b.id));
    const options = [...known.map(({ id, label }) => [id, label] as const), ...WAYS_OUT[field]];
    const given = edits.options.matches?.find((match) => match.field === field && match.text === text);
    const place =
      lines.length > 1 ? `${formatCount(lines.length, 'line')}, from line ${lines[0]}` : `Line ${lines[0]}`;
    return (
      <SelectField
        key={`${field} ${text}`}
        label={field === 'staff' ? `Who is “${text}”?` : `Which service is “${text}”?`}
        hint={answered ? place : `${place}. Not answered yet`}
        value={given?.as ?? ''}
        onChange={({ target }) => {
          const [as] = options.find(([value]) => String(value) === target.value) ?? [];
          if (as) edits.match([{ field, text, as }]);
        }}
      >
        <option value="" disabled>
          Choose
        </option>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <Card>
      <Stack>
        <Bar>
          <div>
            <CardTitle as="h3">{formatCount(unknown.length, 'name')} to match</CardTitle>
            <Muted>Your menu or your team has no single match for these.</Muted>
          </div>
          {strangers.length > 1 && (
            <Button
              variant="outline"
              size="small"
              onClick={() => edits.match(strangers.map(({ field, text }) => ({ field, text, as: 'new' })))}
            >
              Add All {strangers.length} to the Team
            </Button>
          )}
        </Bar>
        <Names>{unknown.slice(0, shown).map(question)}</Names>
        {unknown.length > shown && (
          <Button variant="ghost" fullWidth onClick={() => setShown(shown + STEP)}>
            Show More ({formatCount(unknown.length - shown, 'name')} left)
          </Button>
        )}
      </Stack>
    </Card>
  );
}
