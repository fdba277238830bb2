import { useFilters } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { VisitList } from '../visits/visit-list';
import { Diary } from './diary';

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
