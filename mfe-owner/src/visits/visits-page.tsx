import type { ReactNode } from 'react';
import { Diary } from '../diary/diary';
import { useFilters } from '../lists/use-filters';
import { SalonGate } from '../salon-choice/salon-gate';
import { VisitList } from './visit-list';

export function Component(): ReactNode {
  const isDiary = useFilters().get('view') === 'calendar';
  return (
    <SalonGate title="Appointments" purpose="manage appointments">
      {(choice) =>
        isDiary ? <Diary key={choice.salon.id} choice={choice} /> : <VisitList salons={choice.salons} />
      }
    </SalonGate>
  );
}
