import {
  type CallInput,
  deleteReviewReply,
  type ManagedReview,
  paths,
  reportReview,
  setReviewReply,
  type WriteCall,
} from '@nikhaar/contract';
import { Button, ButtonLink } from '@nikhaar/shared-ui';
import { ActionButton, Inline, TextDialog, UserText } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useState } from 'react';

export function ReviewActions({ review }: { review: ManagedReview }): ReactNode {
  const write = useWrite();
  const [asking, setAsking] = useState<'reply' | 'report'>();
  const params = { id: review.id };

  async function act<C extends WriteCall>(call: C, input: CallInput<C>, title: string): Promise<void> {
    await write(call, input, () => toast({ kind: 'success', title }));
  }

  return (
    <Inline>
      <Button size="small" variant="outline" onClick={() => setAsking('reply')}>
        {review.reply ? 'Edit Reply' : 'Reply'}
      </Button>
      {review.reply && (
        <ActionButton variant="ghost" action={() => act(deleteReviewReply, { params }, 'Reply removed')}>
          Remove Reply
        </ActionButton>
      )}
      {!review.report_reason && (
        <Button size="small" variant="ghost" onClick={() => setAsking('report')}>
          Report
        </Button>
      )}
      <ButtonLink size="small" variant="ghost" to={paths.ownerVisit(review.appointment_id)}>
        View Appointment
      </ButtonLink>

      {asking === 'reply' && (
        <TextDialog
          title={`Reply to ${review.customer.name}`}
          label="Reply"
          hint="Everyone who visits your salon's page can read it."
          initialText={review.reply ?? ''}
          maxLength={1000}
          confirmLabel="Post Reply"
          onConfirm={(reply) => act(setReviewReply, { params, body: { reply } }, 'Reply posted')}
          onClose={() => setAsking(undefined)}
        >
          <UserText>{review.comment ?? `Rated ${review.rating} out of 5, with no comment.`}</UserText>
        </TextDialog>
      )}
      {asking === 'report' && (
        <TextDialog
          title="Report this review"
          label="Reason"
          hint="Only admins will read this."
          confirmLabel="Send Report"
          onConfirm={(reason) => act(reportReview, { params, body: { reason } }, 'Review reported')}
          onClose={() => setAsking(undefined)}
        >
          <p>
            Report a review that is abusive, false or gives away personal details. It stays public until an
            admin decides.
          </p>
        </TextDialog>
      )}
    </Inline>
  );
}
