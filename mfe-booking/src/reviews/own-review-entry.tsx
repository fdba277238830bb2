import { deleteReview, type OwnReview, paths } from '@nikhaar/contract';
import {
  Button,
  ConfirmDialog,
  Dialog,
  errorMessage,
  formatDate,
  Muted,
  Notice,
  Stars,
  TextLink,
} from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { ReviewForm, ReviewText } from '@nikhaar/shared-ui/salon';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Entry, EntryHead } from './list-styles';

const Actions = styled.div`
  display: flex;
  gap: 8px;
`;

export function OwnReviewEntry({ review }: { review: OwnReview }): ReactNode {
  const { id, salon, appointment_id, created_at } = review;
  const write = useWrite({ refreshOnFailure: true });
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const removal = useMutation({
    mutationFn: () =>
      write(deleteReview, { params: { id } }, () => toast({ kind: 'success', title: 'Review deleted' })),
    onError: (error) =>
      toast({ kind: 'error', title: 'The review was not deleted', text: errorMessage(error) }),
    onSettled: close,
  });
  const which = `your review of ${salon.name}, ${formatDate(created_at)}`;

  return (
    <Entry>
      <EntryHead>
        <div>
          <strong>{salon.name}</strong>
          <Muted>
            <time dateTime={created_at}>{formatDate(created_at)}</time>
            {review.edited ? ' · Edited · ' : ' · '}
            <TextLink to={paths.myVisit(appointment_id)}>{`Appointment #${appointment_id}`}</TextLink>
          </Muted>
        </div>
        <Stars rating={review.rating} />
      </EntryHead>
      {review.hidden && (
        <Notice kind="warning">
          An admin has hidden this review from the salon's page and its rating. Editing it does not bring it
          back.
        </Notice>
      )}
      <ReviewText review={review} salonName={salon.name} />
      <Actions>
        <Button variant="outline" size="small" aria-label={`Edit ${which}`} onClick={() => setDialog('edit')}>
          <Pencil />
          Edit
        </Button>
        {!review.hidden && (
          <Button
            variant="ghost"
            size="small"
            aria-label={`Delete ${which}`}
            onClick={() => setDialog('delete')}
          >
            <Trash2 />
            Delete
          </Button>
        )}
      </Actions>

      <Dialog open={dialog === 'edit'} title="Edit Your Review" onClose={close}>
        <ReviewForm subject={{ review }} onSaved={close} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'delete'}
        title="Delete this review?"
        confirmLabel="Delete Review"
        danger
        busy={removal.isPending}
        onConfirm={() => removal.mutate()}
        onClose={close}
      >
        <p>{`Your review of ${salon.name} will be removed${review.reply ? ', with its reply' : ''}.`}</p>
      </ConfirmDialog>
    </Entry>
  );
}
