import { createReview, type Review, updateReview } from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { useCallForm } from '../../data/use-call-form';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { TextAreaField } from '../../forms/text-area-field';
import { useT } from '../../language/use-t';
import { StarsField } from './stars-field';

const Form = styled.form`
  display: grid;
  gap: 16px;

  > button {
    justify-self: start;
  }
`;

interface ReviewFormProps {
  /** A review to edit, or a visit to review. Without `visitId` it is the latest one at that salon. */
  subject: { review: Review } | { salonId: number; visitId?: number };
  onSaved?: () => void;
}

export function ReviewForm({ subject, onSaved }: ReviewFormProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const review = 'review' in subject ? subject.review : undefined;
  const form = useCallForm(createReview, {
    defaultValues: { rating: String(review?.rating ?? ''), comment: review?.comment ?? '' },
    async onSubmit(body): Promise<void> {
      if ('review' in subject) {
        await write(updateReview, { params: { id: subject.review.id }, body }, () =>
          toast({ kind: 'success', title: t('Review updated'), text: t('Your changes have been saved.') }),
        );
      } else {
        const params = { id: subject.salonId };
        await write(createReview, { params, body: { ...body, appointment_id: subject.visitId } }, () =>
          toast({
            kind: 'success',
            title: t('Review posted'),
            text: t('Thank you for sharing your experience.'),
          }),
        );
      }
      onSaved?.();
    },
  });

  // A customer with another visit to review keeps the form.
  const { isSubmitSuccessful, isSubmitting } = form.formState;
  useEffect(() => {
    if (isSubmitSuccessful) form.reset();
  }, [isSubmitSuccessful, form.reset]);

  return (
    <Form noValidate onSubmit={form.submit}>
      <StarsField label={t('Your rating')} rating={Number(form.watch('rating'))} {...form.field('rating')} />
      <TextAreaField
        label={t('Your review (optional)')}
        hint={t('10 to 500 characters. Your name is shown with it.')}
        {...form.field('comment')}
      />
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <Button type="submit" busy={isSubmitting}>
        {review ? t('Save Review') : t('Submit Review')}
      </Button>
    </Form>
  );
}
