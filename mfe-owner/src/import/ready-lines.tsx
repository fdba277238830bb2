import { fold } from '@nikhaar/contract';
import {
  Button,
  Card,
  CardTitle,
  color,
  controlStyles,
  Dialog,
  formatCount,
  IconButton,
  Muted,
  media,
  Tag,
  text,
} from '@nikhaar/shared-ui';
import { Pencil, X } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { styled } from 'styled-components';
import type { ImportedRow, Kind } from './kinds';
import { LineForm } from './line-form';
import { Bar, LineList, LineNumber, Stack } from './preview-parts';
import { factsOf, valuesOf, wordsOf } from './row-text';
import type { Place, PreviewEdits } from './use-preview';

const SEARCHABLE_FROM = 20;

const Search = styled.input`
  ${controlStyles}
  flex: 0 1 260px;
`;

const Line = styled.div`
  display: grid;
  grid-template: 'name edit drop' 'facts edit drop' / minmax(0, 1fr) auto auto;
  align-items: center;
  padding-block: 8px;

  ${media.desktop} {
    grid-template: 'line name facts edit drop' / 80px minmax(0, 1fr) minmax(0, 1fr) auto auto;
    padding-block: 4px;
  }

  ${media.belowDesktop} {
    ${LineNumber} {
      display: none;
    }
  }
`;

const Facts = styled.p`
  display: flex;
  grid-area: facts;
  flex-wrap: wrap;
  gap: 0 12px;
  color: ${color.muted};
  font-size: ${text.small};

  ${media.desktop} {
    > * {
      min-width: 100px;
    }
  }
`;

const Detail = styled.p`
  padding-right: 12px;
  color: ${color.muted};
  font-size: ${text.small};
`;

const Warning = styled(Detail)`
  color: ${color.cancelled};
`;

const hasClash = (row: ImportedRow): boolean => 'clash' in row && row.clash !== null;
const warningsOf = (row: ImportedRow): string[] =>
  'clash' in row ? [...(row.clash ? [`Clash: ${row.clash}`] : []), ...row.warnings] : [];

interface ReadyLinesProps {
  kind: Kind;
  rows: ImportedRow[];
  edits: PreviewEdits;
}

export function ReadyLines({ kind, rows, edits }: ReadyLinesProps): ReactNode {
  const [editing, setEditing] = useState<ImportedRow>();
  const [search, setSearch] = useState('');
  const isSearchable = rows.length >= SEARCHABLE_FROM;
  const wanted = useDeferredValue(isSearchable ? fold(search) : '');
  const found = useMemo(
    // Clashes come first, since the list shows only its start.
    () =>
      rows
        .filter(({ name }) => !wanted || fold(name).includes(wanted))
        .sort((a, b) => Number(hasClash(b)) - Number(hasClash(a))),
    [rows, wanted],
  );
  if (rows.length === 0) return null;

  function save(place: Place, changed: Record<string, string>): void {
    // The name shown is the whole name, so it replaces the file's middle and last name too.
    edits.correct(place, 'name' in changed ? { ...changed, last_name: '' } : changed);
    setEditing(undefined);
  }

  return (
    <Card>
      <Stack>
        <Bar>
          <CardTitle as="h3">{formatCount(rows.length, kind.noun)} read</CardTitle>
          {isSearchable && (
            <Search
              type="search"
              aria-label="Find a name"
              placeholder="Find a name"
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
          )}
        </Bar>
        {found.length === 0 && <Muted role="status">No name matches.</Muted>}
        <LineList label={`${kind.label} read`} items={found}>
          {(row) => (
            <Line>
              <LineNumber>Line {row.line}</LineNumber>
              <div>
                <strong>{row.name}</strong> {row.known && <Tag>{kind.knownLabel}</Tag>}
                {row.remark && <Detail>{row.remark}</Detail>}
                {wordsOf(row) && <Detail>{wordsOf(row)}</Detail>}
                {warningsOf(row).map((warning) => (
                  <Warning key={warning}>{warning}</Warning>
                ))}
                {'can_add' in row && row.can_add && (
                  <Button
                    variant="outline"
                    size="small"
                    aria-label={`Add Anyway: line ${row.line}`}
                    onClick={() => edits.addAnyway(row)}
                  >
                    Add Anyway
                  </Button>
                )}
              </div>
              <Facts>
                {factsOf(row).map((fact) => (
                  <span key={fact}>{fact} </span>
                ))}
              </Facts>
              <IconButton
                variant="ghost"
                style={{ gridArea: 'edit' }}
                label={`Edit ${row.name}`}
                onClick={() => setEditing(row)}
              >
                <Pencil />
              </IconButton>
              <IconButton
                variant="ghost"
                style={{ gridArea: 'drop' }}
                label={`Leave out ${row.name}`}
                onClick={() => edits.leaveOut([row])}
              >
                <X />
              </IconButton>
            </Line>
          )}
        </LineList>
      </Stack>
      {editing && (
        <Dialog open title={`Edit line ${editing.line}`} onClose={() => setEditing(undefined)}>
          <LineForm
            kind={kind}
            label={editing.name}
            values={valuesOf(editing)}
            onSave={(changed) => save(editing, changed)}
          >
            <Button variant="ghost" onClick={() => setEditing(undefined)}>
              Cancel
            </Button>
          </LineForm>
        </Dialog>
      )}
    </Card>
  );
}
