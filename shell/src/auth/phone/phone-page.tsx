import { Button, radius, Skeleton, size, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DetourNotice } from '../detour-notice';
import { ChosenVisitCard } from './chosen-visit-card';
import { PhoneForm } from './phone-form';
import { useChosenVisit } from './use-chosen-visit';

const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  width: min(460px, 100% - 2 * ${size.gutter});
  margin: clamp(16px, 4vw, 48px) auto ${size.section};

  > form {
    margin-top: 8px;
  }
`;

interface PhonePageProps {
  redirect: string | undefined;
  /** The customer has confirmed the visit that `redirect` names, at this total. */
  onAgreed: (total: number) => void;
  onPassword: () => void;
}

export function PhonePage({ redirect, onAgreed, onPassword }: PhonePageProps): ReactNode {
  const t = useT();
  const isBooking = redirect?.startsWith('/book/');
  const visit = useChosenVisit(redirect);
  // A deposit's terms are read on the booking page, before anything is confirmed.
  const isWhole = visit?.startsAt && visit.deposit === 0;
  return (
    <Column>
      <PageMeta title={t('Verify your number')} noindex />
      {visit && <ChosenVisitCard visit={visit} />}
      {visit === undefined && <Skeleton $height="146px" $radius={radius.card} />}
      {redirect && !isBooking && <DetourNotice redirect={redirect} />}
      <PhoneForm
        title={t('Verify your number')}
        subtitle={
          isWhole
            ? t('Just one step left. No password needed.')
            : t('We will send you a code. No password needed.')
        }
        onConfirmed={isWhole ? () => onAgreed(visit.total) : undefined}
      />
      <Button variant="ghost" fullWidth onClick={onPassword}>
        <KeyRound />
        {t('Log in with a password')}
      </Button>
    </Column>
  );
}
