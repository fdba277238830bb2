import { isApiError, OPEN_STATUSES, paths } from '@nikhaar/contract';
import { Button, ConfirmDialog, errorMessage, Notice } from '@nikhaar/shared-ui';
import { isRefusal } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import type { Facts } from '../use-facts';

const Remedy = styled(Button)`
  margin-top: 8px;
`;

interface TillNoticeProps {
  salonId: number;
  facts: Facts;
  /** Why the draft cannot be billed. */
  fault: string | undefined;
  /** Why the last try failed. */
  error: unknown;
  /** Given while an order is unanswered. */
  onRetry: (() => void) | undefined;
  onRemoveVisit: (id: number) => void;
}

/** The one thing that most stands between the desk and a finished bill. */
export function TillNotice({
  salonId,
  facts,
  fault,
  error,
  onRetry,
  onRemoveVisit,
}: TillNoticeProps): ReactNode {
  const closed = facts.visits.find(({ status }) => !OPEN_STATUSES.includes(status));
  if (onRetry && !isRefusal(error)) {
    return (
      <Notice kind="error" title="No answer came, so this bill may be saved">
        <p>Trying again is safe: it is never charged twice.</p>
        <Remedy size="small" onClick={onRetry}>
          Try Again
        </Remedy>
      </Notice>
    );
  }
  if (closed) {
    return (
      <Notice kind="warning">
        <p>The appointment of {closed.client_name} is no longer open.</p>
        <Remedy size="small" onClick={() => onRemoveVisit(closed.id)}>
          Take It Off the Bill
        </Remedy>
      </Notice>
    );
  }
  if (fault) return <Notice kind="warning">{fault}</Notice>;
  if (!error && !facts.error) return null;
  return (
    <Notice kind="error">
      <p>
        {errorMessage(error ?? facts.error)}{' '}
        {isApiError(error) && error.code === 'idempotency_key_reused' && (
          <Link to={paths.sales({ salon: salonId })}>See the sales</Link>
        )}
      </p>
    </Notice>
  );
}

/** Stops the desk from building the next client's bill on a draft that may be a saved bill already. */
export function DoubtDialog({ onRetry, onClose }: { onRetry: () => void; onClose: () => void }): ReactNode {
  return (
    <ConfirmDialog
      open
      title="Finish the last bill first"
      confirmLabel="Finish It"
      onClose={onClose}
      onConfirm={() => {
        onClose();
        onRetry();
      }}
    >
      <p>
        It got no answer, and may be saved. Finishing it never charges twice. To drop it instead, choose Start
        Again from the menu.
      </p>
    </ConfirmDialog>
  );
}
