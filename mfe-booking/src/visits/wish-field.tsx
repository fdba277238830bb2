import { GENDERS, type Gender, type Member, type Visit } from '@nikhaar/contract';
import { SelectField, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { isMixed } from '../book/use-plan';

/** Whom a customer asks for. A member counts before a gender, and neither means any professional. */
export interface Wish {
  staff_id: number | null;
  staff_gender: Gender | null;
}

interface WishFieldProps {
  visit: Visit;
  team: readonly Member[];
  wish: Wish;
  onChange: (wish: Wish) => void;
}

export function WishField({ visit, team, wish, onChange }: WishFieldProps): ReactNode {
  const t = useT();
  const able = team.filter(
    ({ id, service_ids }) =>
      id === visit.wanted_staff_id || visit.items.every((item) => service_ids.includes(item.service_id)),
  );
  const genders = GENDERS.filter(
    (gender) =>
      gender === visit.wanted_gender || (isMixed(team) && able.some((member) => member.gender === gender)),
  );

  function choose(value: string): void {
    onChange({
      staff_id: Number(value) || null,
      staff_gender: GENDERS.find((each) => each === value) ?? null,
    });
  }

  return (
    <SelectField
      label={t('Stylist')}
      value={wish.staff_id ?? wish.staff_gender ?? ''}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">{t('Any professional')}</option>
      {genders.map((gender) => (
        <option key={gender} value={gender}>
          {t(gender === 'woman' ? 'Any professional, a woman' : 'Any professional, a man')}
        </option>
      ))}
      {able.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
