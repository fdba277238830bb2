import { Select } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import type { SalonChoice } from './use-salon-choice';

/** Shows nothing to someone with a single salon. */
export function SalonPicker({ salons, salon, choose }: SalonChoice): ReactNode {
  if (salons.length < 2) return null;

  const hasNamesake = (name: string): boolean => salons.filter((each) => each.name === name).length > 1;
  return (
    <Select label="Salon" value={salon.id} onChange={(event) => choose(Number(event.target.value))}>
      {salons.map(({ id, name, locality, city }) => (
        <option key={id} value={id}>
          {hasNamesake(name) ? `${name}, ${locality ?? city}` : name}
        </option>
      ))}
    </Select>
  );
}
