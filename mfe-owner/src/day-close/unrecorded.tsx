import type { BookEntry } from '@nikhaar/contract';
import { Button, Card, formatRupees, formatTime, Muted } from '@nikhaar/shared-ui';
import { Inline, onFirstClick, Row, RowDetails } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { describeEntry, METHODS, methodName } from '../day-book/book';
import { useCorrection } from '../day-book/entry-line';
import { Lines } from '../kit/headed';

function Payment({ entry }: { entry: BookEntry }): ReactNode {
  const { mutate, isPending } = useCorrection(entry);
  const name = describeEntry(entry);
  return (
    <Row as="li">
      <RowDetails>
        <strong>{name}</strong>
        <Muted>
          {formatRupees(entry.amount)} · {formatTime(entry.created_at)}
        </Muted>
      </RowDetails>
      <Inline role="group" aria-label={`How ${name} was paid`}>
        {METHODS.map((method) => (
          <Button
            key={method}
            variant="outline"
            disabled={isPending}
            onClick={onFirstClick(() => mutate(method))}
          >
            {methodName(method)}
          </Button>
        ))}
      </Inline>
    </Row>
  );
}

/** Payments of visits that were marked completed without a bill at the till. */
export function Unrecorded({ entries }: { entries: readonly BookEntry[] }): ReactNode {
  return (
    <Card $flush>
      <Lines>
        <Muted as="li">Until you say how these were paid, the drawer does not expect them.</Muted>
        {entries.map((entry) => (
          <Payment key={entry.id} entry={entry} />
        ))}
      </Lines>
    </Card>
  );
}
