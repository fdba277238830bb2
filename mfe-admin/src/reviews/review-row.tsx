import { type ManagedReview, setReviewVisibility } from '@nikhaar/contract';
import { Button } from '@nikhaar/shared-ui';
import { ActionButton, Inline, ManagedReviewText, Row, TextDialog } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useState } from 'react';
import { useAdminAction } from '../kit/use-admin-action';

export function ReviewRow({ review }: { review: ManagedReview }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const act = useAdminAction(review.salon.name);
  const setHidden = (hidden: boolean, done: string, reason?: string): Promise<void> =>
    act(setReviewVisibility, { params: { id: review.id }, body: { hidden, reason } }, done);

  return (
    <Row>
      <ManagedReviewText review={review} withSalon />
      {review.hidden ? (
        <ActionButton variant="outline" action={() => setHidden(false, 'Review shown again')}>
          Show Again
        </ActionButton>
      ) : (
        <Inline>
          <ActionButton variant="outline" action={() => setHidden(false, 'Report dismissed')}>
            Dismiss Report
          </ActionButton>
          <Button size="small" onClick={() => setIsAsking(true)}>
            Hide
          </Button>
        </Inline>
      )}
      {isAsking && (
        <TextDialog
          title={`Hide ${review.customer.name}'s review?`}
          label="Reason"
          hint="Only admins will read this."
          initialText={review.report_reason ?? ''}
          confirmLabel="Hide Review"
          danger
          onConfirm={(reason) => setHidden(true, 'Review hidden', reason)}
          onClose={() => setIsAsking(false)}
        >
          <p>
            It leaves the salon's page and no longer counts towards its rating. You can show it again later.
          </p>
        </TextDialog>
      )}
    </Row>
  );
}
