import type { ImportError } from '@nikhaar/contract';
import {
  Button,
  Card,
  CardTitle,
  color,
  formatCount,
  formatDuration,
  Notice,
  SelectField,
  text,
} from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Kind } from './kinds';
import { LineForm } from './line-form';
import { Bar, LineList, LineNumber, Stack } from './preview-parts';
import type { PreviewEdits } from './use-preview';

const DURATIONS = [10, 15, 20, 30, 45, 60, 90, 120];
/** These faults of a whole file are shown beside the choice that settles them. */
const ASKED = ['matches', 'date_order', 'keep_clashes'];
const NAME_PARTS = ['name', 'middle_name', 'last_name'];

const Frame = styled(Card)`
  border-color: ${color.cancelledEdge};
`;

const Problem = styled.div`
  display: grid;
  gap: 8px;
  padding-block: 12px;
`;

const Cause = styled.p`
  color: ${color.cancelled};
  font-size: ${text.small};
`;

const OneDuration = styled(SelectField)`
  max-width: 420px;
`;

interface ProblemLinesProps {
  kind: Kind;
  errors: ImportError[];
  edits: PreviewEdits;
}

function nameOf({ values }: ImportError): string {
  return NAME_PARTS.flatMap((part) => values?.[part] || [])
    .join(' ')
    .slice(0, 120);
}

/** The fields at fault, or all of the line's when the fault is the line's as a whole. */
function toCorrect({ fields, values }: ImportError): Record<string, string> {
  if (fields.length === 0) return values ?? {};
  const shown = fields.includes('name')
    ? [...fields, ...NAME_PARTS.filter((part) => values?.[part])]
    : fields;
  return Object.fromEntries(shown.map((field) => [field, values?.[field] ?? '']));
}

function MissingDurations({ errors, edits }: Omit<ProblemLinesProps, 'kind'>): ReactNode {
  const chosen = edits.options.default_duration;
  const isMissing = ({ fields, values }: ImportError): boolean =>
    fields.includes('duration') && /^-*$/.test(values?.duration ?? '');
  if (!chosen && !errors.some(isMissing)) return null;
  return (
    <Card>
      <OneDuration
        label="Duration for every service that has none"
        hint="You can still change each one below."
        value={chosen ?? ''}
        onChange={(event) => edits.setDuration(Number(event.target.value))}
      >
        <option value="" disabled>
          Choose a duration
        </option>
        {DURATIONS.map((minutes) => (
          <option key={minutes} value={minutes}>
            {formatDuration(minutes)}
          </option>
        ))}
      </OneDuration>
    </Card>
  );
}

export function ProblemLines({ kind, errors, edits }: ProblemLinesProps): ReactNode {
  const ofLines = errors.filter(({ values }) => values);
  return (
    <>
      {errors
        .filter(({ values, fields }) => !values && !fields.some((field) => ASKED.includes(field)))
        .map(({ message }) => (
          <Notice key={message} kind="error">
            {message}
          </Notice>
        ))}
      {kind.id === 'services' && <MissingDurations errors={errors} edits={edits} />}
      {ofLines.length > 0 && (
        <Frame>
          <Stack>
            <Bar>
              <CardTitle as="h3">{formatCount(ofLines.length, 'line')} to correct</CardTitle>
              {ofLines.length > 1 && (
                <Button variant="outline" size="small" onClick={() => edits.leaveOut(ofLines)}>
                  Leave All Out
                </Button>
              )}
            </Bar>
            <LineList label="Lines to correct" items={ofLines}>
              {(error) => (
                <Problem>
                  <div>
                    <LineNumber>Line {error.line}</LineNumber> <strong>{nameOf(error)}</strong>
                    <Cause>{error.message}</Cause>
                  </div>
                  <LineForm
                    kind={kind}
                    label={`Correct line ${error.line}`}
                    values={toCorrect(error)}
                    onSave={(changed) => edits.correct(error, changed)}
                  >
                    <Button variant="ghost" onClick={() => edits.leaveOut([error])}>
                      Leave Out
                    </Button>
                  </LineForm>
                </Problem>
              )}
            </LineList>
          </Stack>
        </Frame>
      )}
    </>
  );
}
