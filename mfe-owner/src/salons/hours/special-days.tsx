import { type Day, deleteException, listExceptions, type Salon } from '@nikhaar/contract';
import { Button, formatDay, formatHours, IconButton, Muted } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Section } from '../../kit/section';
import { SpecialDayDialog } from './special-day-dialog';

const FULL_DAY = 'EEE, d MMM yyyy';

export function SpecialDays({ salon }: { salon: Salon }): ReactNode {
  const { id } = salon;
  const query = useQuery(apiQuery(listExceptions, { params: { id } }));
  const [adding, setAdding] = useState(false);
  const remove = useChange((write, date: Day) => write(deleteException, { params: { id, date } }), {
    done: { title: 'Special day removed', text: 'That date follows the weekly hours again.' },
  });

  return (
    <Section
      title="Closures and special days"
      text="Close for a festival, or open on a wedding Tuesday."
      action={
        <Button variant="outline" onClick={() => setAdding(true)}>
          <Plus />
          Add Special Day
        </Button>
      }
    >
      <Loaded query={query}>
        {(days) =>
          days.length === 0 ? (
            <Muted>None coming up.</Muted>
          ) : (
            <ul>
              {days.map((day) => (
                <Entry key={day.date}>
                  <Words>
                    <strong>{formatDay(day.date, FULL_DAY)}</strong>
                    <Muted>{formatHours(day)}</Muted>
                  </Words>
                  <IconButton
                    variant="ghost"
                    label={`Remove ${formatDay(day.date, FULL_DAY)}`}
                    disabled={remove.isPending}
                    onClick={() => remove.mutate(day.date)}
                  >
                    <Trash2 />
                  </IconButton>
                </Entry>
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <SpecialDayDialog salon={salon} onClose={() => setAdding(false)} />}
    </Section>
  );
}
