import { color, media, msg, text, useT } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import type { FilterControls } from './use-filters';

const TIMES = [
  { label: msg('Any time') },
  { label: msg('Morning'), hint: msg('before 12 PM'), to: '12:00' },
  { label: msg('Afternoon'), hint: msg('12 - 5 PM'), from: '12:00', to: '17:00' },
  { label: msg('Evening'), hint: msg('from 5 PM'), from: '17:00' },
];

const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 36px;
  font-size: ${text.control};
  cursor: pointer;

  ${media.touch} {
    min-height: 44px;
  }

  input {
    width: 20px;
    height: 20px;
  }

  small {
    margin-left: auto;
    color: ${color.muted};
    font-size: ${text.caption};
  }
`;

export function TimeFilter({ filters, change }: FilterControls): ReactNode {
  const t = useT();
  const name = useId();
  return (
    <fieldset>
      <legend>{t('Time')}</legend>
      {TIMES.map(({ label, hint, from, to }) => (
        <Choice key={label}>
          <input
            type="radio"
            name={name}
            checked={from === filters.from && to === filters.to}
            onChange={() => change({ from, to })}
          />
          {t(label)} {hint && <small>{t(hint)}</small>}
        </Choice>
      ))}
    </fieldset>
  );
}
