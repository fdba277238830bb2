import { isApiError } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { Notice } from '../../feedback/notice';
import { useT } from '../../language/use-t';
import { type Deadline, deadlineAt } from './deadline-fields';

const Way = styled(Button)`
  display: flex;
  margin-top: 8px;
  white-space: normal;
`;

interface NoPlanProps {
  error: unknown;
  onChoose: (deadline: Deadline) => void;
  onRetry: () => void;
}

/** Why there is no plan, with the nearest deadline that has one. */
export function NoPlan({ error, onChoose, onRetry }: NoPlanProps): ReactNode {
  const t = useT();
  if (!isApiError(error) || error.code !== 'no_plan') {
    return (
      <Notice kind="error">
        {t.error(error)}
        {!isApiError(error, 400) && (
          <Way variant="outline" size="small" onClick={() => onRetry()}>
            {t('Retry')}
          </Way>
        )}
      </Notice>
    );
  }
  const { nearest_ready_by: nearest }: { nearest_ready_by?: string | null } = error.extra ?? {};
  return (
    <Notice kind="warning" title={t.error(error)}>
      {nearest ? (
        <Way onClick={() => onChoose(deadlineAt(nearest))}>
          {t('Plan for {when}', { when: t.dateTime(nearest) })}
        </Way>
      ) : (
        t(
          'Nothing fits in the week after it either. The salon may not be taking bookings that far ahead. Try fewer services, or call them.',
        )
      )}
    </Notice>
  );
}
