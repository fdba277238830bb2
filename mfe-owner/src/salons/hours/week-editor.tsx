import { WEEKDAYS, type Week, weekOf } from '@nikhaar/contract';
import { Button } from '@nikhaar/shared-ui';
import { Copy } from 'lucide-react';
import { type ReactNode, type Ref, useImperativeHandle, useRef } from 'react';
import { get } from 'react-hook-form';
import { DayEditor, type EditedDay } from './day-editor';
import { weekdayName } from './summarise-week';

interface WeekEditorProps {
  /** Lets the form put the focus on the first wrong time. */
  ref: Ref<{ focus: () => void }>;
  week: Week<EditedDay>;
  /** The form's errors for the week. */
  errors: unknown;
  onChange: (week: Week<EditedDay>) => void;
}

export function WeekEditor({ ref, week, errors, onChange }: WeekEditorProps): ReactNode {
  const days = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => ({
    focus: (): void => days.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
  }));

  const model = WEEKDAYS.find((weekday) => week[weekday].isOpen);
  return (
    <div ref={days}>
      {WEEKDAYS.map((weekday) => (
        <DayEditor
          key={weekday}
          name={weekdayName(weekday)}
          day={week[weekday]}
          errors={get(errors, weekday)}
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
