import { SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import type { DraftLine } from '../draft/draft';

type Member = DraftLine['member'];

interface MemberFieldProps {
  label: string;
  members: readonly NonNullable<Member>[];
  chosen: Member;
  /** The words for choosing nobody. */
  nobody: string | undefined;
  error?: string;
  onChange: (member: Member) => void;
}

/** A chosen member who has left the team is still listed. */
export function MemberField({ members, chosen, nobody, onChange, ...field }: MemberFieldProps): ReactNode {
  const all = chosen && !members.some(({ id }) => id === chosen.id) ? [chosen, ...members] : members;

  function choose(value: string): void {
    const member = all.find(({ id }) => id === Number(value));
    onChange(member ? { id: member.id, name: member.name } : null);
  }

  return (
    <SelectField {...field} value={chosen?.id ?? ''} onChange={({ target }) => choose(target.value)}>
      {nobody && <option value="">{nobody}</option>}
      {all.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
