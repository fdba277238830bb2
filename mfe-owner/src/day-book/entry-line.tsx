import { type BookEntry, correctPayment, type MoneyMethod, paths, reverseBookEntry } from '@nikhaar/contract';
import {
  formatDateTime,
  formatRupees,
  formatTime,
  Menu,
  type MenuItem,
  Muted,
  Tag,
  text,
} from '@nikhaar/shared-ui';
import { useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import type { UseMutationResult } from '@tanstack/react-query';
import { ArrowLeftRight, CalendarDays, ReceiptIndianRupee, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Words } from '../kit/layout';
import { describeEntry, METHODS, methodName, signedRupees } from './book';

const Line = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: ${text.control};

  > strong {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
`;

/** Keeps its width when empty, so that the amounts line up. */
const Actions = styled.div`
  flex: none;
  width: 44px;
  margin-right: -8px;

  @media print {
    display: none;
  }
`;

export function useCorrection({ id }: BookEntry): UseMutationResult<unknown, Error, MoneyMethod> {
  return useChange(
    (write, method: MoneyMethod) => write(correctPayment, { params: { id }, body: { method } }),
    { done: { title: 'Method recorded' } },
  );
}

interface EntryLineProps {
  entry: BookEntry;
  withDate?: boolean;
  isReadOnly?: boolean;
}

export function EntryLine({ entry, withDate, isReadOnly }: EntryLineProps): ReactNode {
  const [ask, question] = useQuestion();
  const correction = useCorrection(entry);
  const reversal = useChange((write) => write(reverseBookEntry, { params: { id: entry.id } }), {
    done: { title: 'Entry reversed' },
  });
  const name = describeEntry(entry);

  async function reverse(): Promise<void> {
    const isSure = await ask({
      title: 'Reverse this entry?',
      text: `${name}, ${formatRupees(Math.abs(entry.amount))}. It stays on record, and an opposite entry in the open day's book cancels it.`,
      confirmLabel: 'Reverse Entry',
    });
    if (isSure) reversal.mutate();
  }

  const items: MenuItem[] = [];
  if (entry.sale_id)
    items.push({ label: 'View Bill', icon: ReceiptIndianRupee, to: paths.sale(entry.sale_id) });
  else if (entry.appointment_id)
    items.push({ label: 'View Appointment', icon: CalendarDays, to: paths.ownerVisit(entry.appointment_id) });
  if (entry.can_correct && !isReadOnly)
    items.push(
      ...METHODS.filter((method) => method !== entry.method).map((method) => ({
        label: `Change to ${methodName(method)}`,
        icon: ArrowLeftRight,
        onSelect: (): void => correction.mutate(method),
      })),
    );
  if (entry.can_reverse && !isReadOnly)
    items.push({ label: 'Reverse', icon: Undo2, danger: true, onSelect: reverse });

  const when = (withDate ? formatDateTime : formatTime)(entry.created_at);
  return (
    <Line>
      <Words>
        {name} {entry.corrects_id && entry.kind !== 'correction' && <Tag>Correction</Tag>}
        <Muted>
          {[methodName(entry.method), when, entry.taken_by, entry.note].filter(Boolean).join(' · ')}
        </Muted>
      </Words>
      <strong>{signedRupees(entry.amount)}</strong>
      <Actions>
        {items.length > 0 && (
          <Menu
            label={`Actions for ${name}`}
            items={items}
            busy={correction.isPending || reversal.isPending}
          />
        )}
      </Actions>
      {question}
    </Line>
  );
}
