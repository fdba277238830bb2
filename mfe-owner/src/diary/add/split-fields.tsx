import type { Member, Service } from '@nikhaar/contract';
import { SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { replaceAt } from '../../kit/lists';
import { StartField } from '../../visits/desk/own-starts';
import { FieldPair, type When } from '../../visits/desk/when-fields';

/** One service's own member, and its start in minutes after the visit's. */
export interface Share {
  staffId: number;
  offset: number;
}

/** Side by side from the start, each service with another member where there is one who does it. */
export function firstShares(
  services: readonly Service[],
  team: readonly Member[],
  firstId: number | undefined,
): Share[] {
  const shares: Share[] = [];
  for (const { id } of services) {
    const able = team.filter(({ service_ids }) => service_ids.includes(id));
    const member =
      able.find((each) => !shares.some(({ staffId }) => staffId === each.id)) ?? able[0] ?? team[0];
    shares.push({ staffId: (shares.length === 0 && firstId) || (member?.id ?? 0), offset: 0 });
  }
  return shares;
}

interface SplitFieldsProps {
  services: readonly Service[];
  team: readonly Member[];
  when: When;
  shares: Share[];
  onChange: (shares: Share[]) => void;
}

export function SplitFields({ services, team, when, shares, onChange }: SplitFieldsProps): ReactNode {
  return shares.map((share, at) => {
    const name = services[at]?.name;
    const change = (changes: Partial<Share>): void =>
      onChange(replaceAt(shares, at, { ...share, ...changes }));
    return (
      <FieldPair key={at}>
        <SelectField
          label={`${name} with`}
          value={share.staffId}
          onChange={({ target }) => change({ staffId: Number(target.value) })}
        >
          {team.map((member) => (
            <option key={member.id} value={member.id}>
              {member.name}
            </option>
          ))}
        </SelectField>
        <StartField
          label={`${name} at`}
          when={when}
          offset={share.offset}
          onChange={(offset) => change({ offset })}
        />
      </FieldPair>
    );
  });
}
