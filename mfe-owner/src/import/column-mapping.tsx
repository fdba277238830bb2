import type { ImportReport } from '@nikhaar/contract';
import { Button, Checkbox, color, SelectField } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { ImportField, Kind } from './kinds';
import { Bar, Folding } from './preview-parts';
import type { PreviewEdits } from './use-preview';

/** The fields that any number of columns can fill. */
const SHARED: (ImportField | null)[] = ['notes', 'description', 'phone', 'email', 'price'];

const Columns = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 150px), 1fr));
  gap: 16px;

  label,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const Extras = styled(Bar)`
  margin-top: 12px;
`;

const Aside = styled.span`
  color: ${color.muted};
`;

interface ColumnMappingProps {
  kind: Kind;
  report: ImportReport<unknown>;
  edits: PreviewEdits;
}

export function ColumnMapping({ kind, report, edits }: ColumnMappingProps): ReactNode {
  const { columns, ignored_columns: ignored } = report;
  const [startsOpen] = useState(
    () => ignored.length > 0 || report.rows.length === 0 || !columns.some(({ header }) => header),
  );
  if (columns.length === 0) return null;

  // The server names only the fields of this kind, which are also the only options below.
  const mapping = edits.options.columns ?? columns.map(({ field }) => field as ImportField | null);
  function choose(index: number, field: ImportField | null): void {
    const replaced = SHARED.includes(field) ? -1 : mapping.indexOf(field);
    edits.setColumns(mapping.map((other, at) => (at === index ? field : at === replaced ? null : other)));
  }

  return (
    <Folding open={startsOpen}>
      <summary>
        <strong>Columns</strong>{' '}
        <Aside>{ignored.length > 0 ? `Ignored: ${ignored.join(', ')}` : 'All are read'}</Aside>
      </summary>
      <Columns>
        {[...columns.entries()]
          .filter(([, { header, sample }]) => header || sample)
          .map(([index, { header, sample, effect }]) => (
            <SelectField
              key={index}
              label={header || `Column ${index + 1}`}
              hint={sample || 'Empty'}
              value={mapping[index] ?? ''}
              onChange={(event) => choose(index, (event.target.value || null) as ImportField | null)}
            >
              <option value="">{effect ?? 'Ignore'}</option>
              {Object.entries(kind.fields).map(([field, label]) => (
                <option key={field} value={field}>
                  {label}
                </option>
              ))}
            </SelectField>
          ))}
      </Columns>
      <Extras>
        <Checkbox
          label="The first row has the columns’ names"
          checked={edits.options.has_header ?? columns.some(({ header }) => header)}
          onChange={(event) => edits.setHeader(event.target.checked)}
        />
        {kind.fields.notes && ignored.length > 0 && mapping.includes('name') && (
          <Button
            variant="outline"
            size="small"
            onClick={() => edits.setColumns(mapping.map((field) => field ?? 'notes'))}
          >
            Put Ignored Columns in Notes
          </Button>
        )}
      </Extras>
    </Folding>
  );
}
