import { media, Select } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SalonChoice } from './use-salon-choice';

/** On a phone it shares its row only with a button that leaves room for a salon's name. */
const Picker = styled(Select)`
  ${media.phone} {
    flex: 1 1 200px;
    min-width: 0;
    max-width: 100%;
  }
`;

/** Shows nothing to someone with a single salon. */
export function SalonPicker({ salons, salon, choose }: SalonChoice): ReactNode {
  if (salons.length < 2) return null;

  const hasNamesake = (name: string): boolean => salons.filter((each) => each.name === name).length > 1;
  return (
    <Picker label="Salon" value={salon.id} onChange={(event) => choose(Number(event.target.value))}>
      {salons.map(({ id, name, locality, city }) => (
        <option key={id} value={id}>
          {hasNamesake(name) ? `${name}, ${locality ?? city}` : name}
        </option>
      ))}
    </Picker>
  );
}
