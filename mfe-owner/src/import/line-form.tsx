import { AUDIENCES, BALANCE_LABELS, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { Button, TextAreaField, TextField } from '@nikhaar/shared-ui';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { styled } from 'styled-components';
import type { Kind } from './kinds';

const SUGGESTIONS: Record<string, readonly string[]> = {
  category: SERVICE_CATEGORIES,
  audience: AUDIENCES,
  kind: Object.values(BALANCE_LABELS),
};
const EXAMPLES: Record<string, string> = { price: 'e.g. 500', duration: 'e.g. 45 min', gst_rate: 'e.g. 18' };
const PARAGRAPHS = ['description', 'notes', 'shared_with'];

const Form = styled.form`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 12px 8px;

  > div {
    flex: 1 1 120px;
    max-width: 480px;
  }

  > button {
    min-height: 48px;
    padding-inline: 16px;
  }
`;

const Paragraph = styled(TextAreaField)`
  && {
    flex-basis: 100%;
  }
`;

interface LineFormProps {
  kind: Kind;
  label: string;
  /** The fields to offer, with their present text. */
  values: Record<string, string>;
  /** Gets only the fields that were changed. */
  onSave: (changed: Record<string, string>) => void;
  /** Further buttons. */
  children: ReactNode;
}

export function LineForm({ kind, label, values, onSave, children }: LineFormProps): ReactNode {
  const id = useId();
  const [changed, setChanged] = useState<Record<string, string>>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSave(changed);
  }

  return (
    <Form aria-label={label} onSubmit={submit}>
      {Object.entries(kind.fields)
        .filter(([field]) => field in values)
        .map(([field, name]) => {
          const shared = {
            label: name,
            value: changed[field] ?? values[field],
            onChange: (event: { target: { value: string } }): void =>
              setChanged({ ...changed, [field]: event.target.value }),
          };
          return PARAGRAPHS.includes(field) ? (
            <Paragraph key={field} rows={2} {...shared} />
          ) : (
            <TextField
              key={field}
              autoComplete="off"
              placeholder={EXAMPLES[field]}
              list={SUGGESTIONS[field] && id + field}
              {...shared}
            />
          );
        })}
      {Object.entries(SUGGESTIONS)
        .filter(([field]) => field in values)
        .map(([field, words]) => (
          <datalist key={field} id={id + field}>
            {words.map((word) => (
              <option key={word} value={word} />
            ))}
          </datalist>
        ))}
      <Button type="submit" variant="outline">
        Save
      </Button>
      {children}
    </Form>
  );
}
