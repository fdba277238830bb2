import { WEEKDAYS, type Week, weekOf } from '@nikhaar/contract';
import { Button } from '@nikhaar/shared-ui';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { get } from 'react-hook-form';
import { DayEditor, type EditedDay } from './day-editor';
import { weekdayName } from './summarise-week';

/** The first message in a tree of a form's errors. */
function firstMessage(errors: unknown): string | undefined {
  if (typeof errors !== 'object' || errors === null) return undefined;
  if ('message' in errors) return String(errors.message);
  return Object.values(errors).map(firstMessage).find(Boolean);
}

interface WeekEditorProps {
  week: Week<EditedDay>;
  /** The form's errors for the week. */
  errors: unknown;
  onChange: (week: Week<EditedDay>) => void;
}

export function WeekEditor({ week, errors, onChange }: WeekEditorProps): ReactNode {
  const model = WEEKDAYS.find((weekday) => week[weekday].isOpen);
  return (
    <div>
      {WEEKDAYS.map((weekday) => (
        <DayEditor
          key={weekday}
          name={weekdayName(weekday)}
          day={week[weekday]}
          error={firstMessage(get(errors, weekday))}
          // A closed day hides its breaks, and a mistake in one could not be put right.
          onChange={(day) =>
            onChange({ ...week, [weekday]: day.isOpen || !day.breaks ? day : { ...day, breaks: [] } })
          }
        />
      ))}
      {model && (
        <Button
          variant="ghost"
          size="small"
          onClick={() => onChange(weekOf((weekday) => (week[weekday].isOpen ? week[model] : week[weekday])))}
        >
          <Copy />
          {`Copy ${weekdayName(model)} to all ticked days`}
        </Button>
      )}
    </div>
  );
}
