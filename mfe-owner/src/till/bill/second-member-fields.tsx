import type { Till } from '@nikhaar/contract';
import { SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Pair } from '../../kit/money-fields';
import type { DraftLine } from '../draft/draft';
import { MemberField } from './member-field';

const SHARES = [10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90];

interface SecondMemberFieldsProps {
  till: Till;
  line: DraftLine;
  onChange: (second: DraftLine['second']) => void;
}

/** Who shared a service with its first member. */
export function SecondMemberFields({
  till,
  line: { member, second },
  onChange,
}: SecondMemberFieldsProps): ReactNode {
  const others = till.members.filter(({ id }) => id !== member?.id);
  if (!member || (others.length === 0 && !second)) return null;
  return (
    <Pair>
      <MemberField
        label="Shared with"
        members={others}
        chosen={second?.member ?? null}
        nobody="Nobody"
        onChange={(chosen) => onChange(chosen ? { share: 50, ...second, member: chosen } : undefined)}
      />
      {second && (
        <SelectField
          label="Their share"
          value={second.share}
          onChange={({ target }) => onChange({ ...second, share: Number(target.value) })}
        >
          {SHARES.map((share) => (
            <option key={share} value={share}>
              {share}%
            </option>
          ))}
        </SelectField>
      )}
    </Pair>
  );
}
