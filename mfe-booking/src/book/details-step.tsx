import { listFamilyNames } from '@nikhaar/contract';
import { Chip, TextAreaField, TextField, text, useHydrated, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useBookingDraft, useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Step } from './step';
import type { Confirmation } from './use-confirm';

const Legend = styled.legend`
  margin-bottom: 6px;
  font-size: ${text.small};
  font-weight: 600;
`;

const Chips = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

const edit = useBookingDraft.setState;

export function DetailsStep({ errors }: Pick<Confirmation, 'errors'>): ReactNode {
  const t = useT();
  const { user } = useSession();
  const { phone, forName, note } = useBookingDraft();
  const { data: family = [] } = useQuery(apiQuery(listFamilyNames));
  // What is typed before the script arrives would be lost.
  const isWaiting = !useHydrated();
  const [isTyping, setTyping] = useState(false);
  const isNewPerson = forName !== null && (isTyping || !family.includes(forName));

  function pick(name: string | null): void {
    setTyping(name === '');
    edit({ forName: name });
  }

  return (
    <Step title={t('Your details')}>
      <fieldset disabled={isWaiting}>
        <Legend>{t('Who is this for?')}</Legend>
        <Chips>
          <Chip selected={forName === null} onClick={() => pick(null)}>
            {t('Me')}
          </Chip>
          {family.map((name) => (
            <Chip key={name} selected={!isNewPerson && name === forName} onClick={() => pick(name)}>
              {name}
            </Chip>
          ))}
          <Chip selected={isNewPerson} onClick={() => pick('')}>
            {t('Someone else')}
          </Chip>
        </Chips>
      </fieldset>
      {isNewPerson && (
        <TextField
          label={t('Their name')}
          hint={t('We will remember it for your next booking.')}
          autoComplete="off"
          maxLength={80}
          value={forName}
          error={errors.for_name}
          onChange={({ target }) => edit({ forName: target.value })}
        />
      )}
      {!user?.phone && (
        <TextField
          label={t('Phone number')}
          hint={t('So that the salon can reach you. It is saved to your profile.')}
          type="tel"
          disabled={isWaiting}
          autoComplete="tel"
          value={phone}
          error={errors.phone}
          onChange={({ target }) => edit({ phone: target.value })}
        />
      )}
      <TextAreaField
        label={t('Note for the salon (optional)')}
        rows={2}
        disabled={isWaiting}
        maxLength={500}
        value={note}
        error={errors.note}
        onChange={({ target }) => edit({ note: target.value })}
      />
    </Step>
  );
}
