import { sumOf, wholeNumber } from '@nikhaar/contract';
import { Button, controlStyles, Dialog, DialogActions, FieldError, formatRupees } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { replaceAt } from '../kit/lists';

/** Coins are entered by their worth, so each counts as one rupee. */
const NOTES = [500, 200, 100, 50, 20, 10, 1];

const pieces = wholeNumber('Count', { min: 0, max: 99_999 });

const Line = styled.label`
  display: grid;
  grid-template-columns: 72px 96px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  font-variant-numeric: tabular-nums;

  input {
    ${controlStyles}
    min-height: 44px;
  }

  > :not(:first-child) {
    text-align: end;
  }
`;

export const NO_NOTES: string[] = NOTES.map(() => '');

interface NotesDialogProps {
  /** Kept by the page, so that a recount starts from the last one. */
  counts: string[];
  onChange: (counts: string[]) => void;
  onUse: (total: number) => void;
  onClose: () => void;
}

export function NotesDialog({ counts, onChange, onUse, onClose }: NotesDialogProps): ReactNode {
  const numbers = counts.map((count) => pieces.safeParse(count.trim() || 0).data);
  const amounts = NOTES.map((note, at) => note * (numbers[at] ?? 0));
  const isWrong = numbers.includes(undefined);

  return (
    <Dialog open title="Count by Notes" width={420} onClose={onClose}>
      <Stack
        as="form"
        $gap={8}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isWrong) onUse(sumOf(amounts));
        }}
      >
        {NOTES.map((note, at) => (
          <Line key={note}>
            <strong>{note > 1 ? `₹${note} ×` : 'Coins ₹'}</strong>
            <input
              aria-label={note > 1 ? `₹${note} notes` : 'Coins, in rupees'}
              aria-invalid={numbers[at] === undefined || undefined}
              inputMode="numeric"
              autoComplete="off"
              placeholder="0"
              value={counts[at]}
              onChange={({ target }) => onChange(replaceAt(counts, at, target.value))}
            />
            <span>{formatRupees(amounts[at] ?? 0)}</span>
          </Line>
        ))}
        {isWrong && <FieldError>Each count must be a whole number from 0 to 99,999</FieldError>}
        <Amounts>
          <Amount name="Total" amount={sumOf(amounts)} isTotal />
        </Amounts>
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit">Use This Total</Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
