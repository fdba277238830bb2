import { deleteReview, type OwnReview, paths } from '@nikhaar/contract';
import { Button, ConfirmDialog, Dialog, Muted, Notice, Stars, TextLink, useT } from '@nikhaar/shared-ui';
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
  const t = useT();
  const { id, salon, appointment_id, created_at } = review;
  const write = useWrite({ refreshOnFailure: true });
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const removal = useMutation({
    mutationFn: () =>
      write(deleteReview, { params: { id } }, () => toast({ kind: 'success', title: t('Review deleted') })),
    onError: (error) =>
      toast({ kind: 'error', title: t('The review was not deleted'), text: t.error(error) }),
    onSettled: close,
  });
  const which = { salon: salon.name, date: t.date(created_at) };

  return (
    <Entry>
      <EntryHead>
        <div>
          <strong>{salon.name}</strong>
          <Muted>
            <time dateTime={created_at}>{t.date(created_at)}</time>
            {review.edited ? ` · ${t('Edited')} · ` : ' · '}
            <TextLink to={paths.myVisit(appointment_id)}>
              {t('Appointment #{id}', { id: appointment_id })}
            </TextLink>
          </Muted>
        </div>
        <Stars rating={review.rating} />
      </EntryHead>
      {review.hidden && (
        <Notice kind="warning">
          {t(
            "An admin has hidden this review from the salon's page and its rating. Editing it does not bring it back.",
          )}
        </Notice>
      )}
      <ReviewText review={review} salonName={salon.name} />
      <Actions>
        <Button
          variant="outline"
          size="small"
          aria-label={t('Edit your review of {salon}, {date}', which)}
          onClick={() => setDialog('edit')}
        >
          <Pencil />
          {t('Edit')}
        </Button>
        {!review.hidden && (
          <Button
            variant="ghost"
            size="small"
            aria-label={t('Delete your review of {salon}, {date}', which)}
            onClick={() => setDialog('delete')}
          >
            <Trash2 />
            {t('Delete')}
          </Button>
        )}
      </Actions>

      <Dialog open={dialog === 'edit'} title={t('Edit Your Review')} onClose={close}>
        <ReviewForm subject={{ review }} onSaved={close} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'delete'}
        title={t('Delete this review?')}
        confirmLabel={t('Delete Review')}
        danger
        busy={removal.isPending}
        onConfirm={() => removal.mutate()}
        onClose={close}
      >
        <p>
          {t(
            review.reply
              ? 'Your review of {salon} will be removed, with its reply.'
              : 'Your review of {salon} will be removed.',
            { salon: salon.name },
          )}
        </p>
      </ConfirmDialog>
    </Entry>
  );
}
