import { findName, tidyLine } from '@nikhaar/contract';
import { Button, Chip, FieldError, TextField } from '@nikhaar/shared-ui';
import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { Legend, Row } from '../../kit/layout';
import type { SalonForm } from '../../kit/salon-form';

interface NamesFieldProps {
  form: SalonForm;
  name: 'categories' | 'amenities';
  legend: string;
  /** The label of the box for a name of the owner's own. */
  otherLabel: string;
  suggested: readonly string[];
}

export function NamesField({ form, name, legend, otherLabel, suggested }: NamesFieldProps): ReactNode {
  const { field, fieldState } = useController({ control: form.control, name });
  const chosen = field.value ?? [];
  // A name of the owner's own stays on offer after it is unticked.
  const [seen, setSeen] = useState<string[]>([]);
  const offered = [...new Set([...suggested, ...seen, ...chosen])];
  const [typed, setTyped] = useState<string | null>(null);

  function toggle(option: string): void {
    setSeen(offered);
    field.onChange(chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option]);
  }

  function addTyped(): void {
    const text = tidyLine(typed ?? '');
    if (!text) return;
    const option = findName(offered, text) ?? text;
    field.onChange([...new Set([...chosen, option])]);
    setTyped('');
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    addTyped();
  }

  return (
    <fieldset>
      <Legend>{legend}</Legend>
      <Row>
        {offered.map((option) => (
          <Chip key={option} selected={chosen.includes(option)} onClick={() => toggle(option)}>
            {option}
          </Chip>
        ))}
        {typed === null ? (
          <Button variant="ghost" aria-label={otherLabel} onClick={() => setTyped('')}>
            <Plus />
            Other
          </Button>
        ) : (
          <TextField
            autoFocus
            label={null}
            aria-label={otherLabel}
            placeholder="Type it, then Enter"
            enterKeyHint="done"
            maxLength={40}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={addOnEnter}
            onBlur={addTyped}
          />
        )}
      </Row>
      {fieldState.error && <FieldError>{fieldState.error.message}</FieldError>}
    </fieldset>
  );
}
