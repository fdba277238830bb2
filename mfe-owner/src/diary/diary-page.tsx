import type { ReactNode } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { Diary } from './diary';

export function Component(): ReactNode {
  return (
    <SalonGate title="Appointments" purpose="manage appointments">
      {(choice) => <Diary key={choice.salon.id} choice={choice} />}
    </SalonGate>
  );
}
