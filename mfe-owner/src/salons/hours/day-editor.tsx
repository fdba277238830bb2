import { type DayHours, MAX_BREAKS, type Shift } from '@nikhaar/contract';
import { Button, Checkbox, color, FieldError, IconButton, Muted, media } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { FieldErrors } from 'react-hook-form';
import { styled } from 'styled-components';
import { Row } from '../../kit/layout';
import { removeAt, replaceAt } from '../../kit/lists';
import { TimeRange } from './time-range';

/** A salon's day, or with `breaks` a member's. */
export type EditedDay = DayHours & Partial<Shift>;

const USUAL_BREAK = { start: '13:00', end: '13:30' };

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  padding-block: 8px;
  border-top: 1px solid ${color.line};

  ${media.tablet} {
    grid-template-columns: 140px minmax(0, 1fr);
  }
`;

const Off = styled(Muted)`
  align-self: center;

  ${media.phone} {
    grid-area: 1 / 2;
  }
`;

const BreakRow = styled(Row)`
  flex-wrap: nowrap;
  gap: 0;
`;

interface DayEditorProps {
  name: string;
  day: EditedDay;
  errors: FieldErrors<Shift> | undefined;
  onChange: (day: EditedDay) => void;
}

export function DayEditor({ name, day, errors, onChange }: DayEditorProps): ReactNode {
  const id = useId();
  const hoursError = (errors?.open ?? errors?.close)?.message;
  const breakErrors = day.breaks
    ?.map((_, index) => errors?.breaks?.[index])
    .map((wrong) => (wrong?.start ?? wrong?.end)?.message);
  const error = hoursError ?? breakErrors?.find(Boolean);
  const { breaks } = day;
  const setBreaks = (next: Shift['breaks']): void => onChange({ ...day, breaks: next });

  return (
    <Frame>
      <Checkbox
        label={name}
        checked={day.isOpen}
        onChange={({ target }) => onChange({ ...day, isOpen: target.checked })}
      />
      {day.isOpen ? (
        <Stack $gap={8}>
          <Row>
            <TimeRange
              labels={[`${name} from`, `${name} until`]}
              from={day.open}
              to={day.close}
              errorId={hoursError && id}
              onChange={(open, close) => onChange({ ...day, open, close })}
            />
            {breaks && breaks.length < MAX_BREAKS && (
              <Button
                variant="ghost"
                size="small"
                aria-label={`Add break on ${name}`}
                onClick={() => setBreaks([...breaks, USUAL_BREAK])}
              >
                <Plus />
                Add break
              </Button>
            )}
          </Row>
          {breaks?.map((pause, index) => (
            <div key={index}>
              <Muted>Break</Muted>
              <BreakRow>
                <TimeRange
                  labels={[`${name} break ${index + 1} from`, `${name} break ${index + 1} until`]}
                  from={pause.start}
                  to={pause.end}
                  errorId={breakErrors?.[index] && id}
                  onChange={(start, end) => setBreaks(replaceAt(breaks, index, { start, end }))}
                />
                <IconButton
                  variant="ghost"
                  label={`Remove ${name} break ${index + 1}`}
                  onClick={() => setBreaks(removeAt(breaks, index))}
                >
                  <X />
                </IconButton>
              </BreakRow>
            </div>
          ))}
          {error && <FieldError id={id}>{error}</FieldError>}
        </Stack>
      ) : (
        <Off>{breaks ? 'Day off' : 'Closed'}</Off>
      )}
    </Frame>
  );
}
