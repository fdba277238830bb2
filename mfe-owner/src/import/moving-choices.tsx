import { BALANCE_KINDS, BALANCE_LABELS } from '@nikhaar/contract';
import { Card, Checkbox, SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Kind, Report } from './kinds';
import { Stack } from './preview-parts';
import type { PreviewEdits } from './use-preview';

const Choice = styled(SelectField)`
  max-width: 420px;
`;

interface MovingChoicesProps {
  kind: Kind;
  report: Report;
  edits: PreviewEdits;
}

/** What holds for the whole file. Each is offered once the file calls for it, and stays so that it can be changed. */
export function MovingChoices({ kind, report, edits }: MovingChoicesProps): ReactNode {
  const { date_order, default_kind, keep_clashes, remind = false } = edits.options;
  const [order, unnamed, clash] = ['date_order', 'kind', 'keep_clashes'].map((field) =>
    report.errors.find(({ fields }) => fields.includes(field)),
  );
  if (!(order || date_order || unnamed || default_kind || kind.id === 'bookings')) return null;

  return (
    <Card>
      <Stack>
        {(order || date_order) && (
          <Choice
            label="How this file writes dates"
            error={order?.message}
            value={date_order ?? ''}
            onChange={({ target }) =>
              edits.choose({ date_order: target.value === 'month_first' ? 'month_first' : 'day_first' })
            }
          >
            <option value="" disabled>
              Choose
            </option>
            <option value="day_first">Day first: 5/1 is 5 January</option>
            <option value="month_first">Month first: 5/1 is 1 May</option>
          </Choice>
        )}
        {(unnamed || default_kind) && (
          <Choice
            label="Kind of every balance that does not say"
            value={default_kind ?? ''}
            onChange={({ target }) =>
              edits.choose({ default_kind: BALANCE_KINDS.find((each) => each === target.value) })
            }
          >
            <option value="" disabled>
              Choose a kind
            </option>
            {BALANCE_KINDS.map((each) => (
              <option key={each} value={each}>
                {BALANCE_LABELS[each]}
              </option>
            ))}
          </Choice>
        )}
        {(clash || keep_clashes !== undefined) && (
          <Checkbox
            label="Keep the bookings that clash"
            hint={clash ? `Line ${clash.line}: ${clash.message}.` : 'They go into the diary side by side.'}
            checked={keep_clashes ?? false}
            onChange={({ target }) => edits.choose({ keep_clashes: target.checked })}
          />
        )}
        {kind.id === 'bookings' && (
          <Checkbox
            label="Remind these clients before their visits"
            hint="As for any booking at the desk. Leave it off while your old system still reminds them."
            checked={remind}
            onChange={({ target }) => edits.choose({ remind: target.checked })}
          />
        )}
      </Stack>
    </Card>
  );
}
