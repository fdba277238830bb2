import {
  createReview,
  findSalons,
  getReviewEligibility,
  getSalon,
  listMyReviews,
  listRecentReviews,
  listReviews,
  request,
  type Salon,
} from '@nikhaar/contract';
import { Button, Card, CardTitle, Notice, refresh, TextAreaField, useCallForm } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { styled } from 'styled-components';
import { StarsField } from './stars-field';

const Form = styled(Card)`
  display: grid;
  gap: 16px;

  > button {
    justify-self: start;
  }
`;

export function ReviewForm({ salon }: { salon: Salon }): ReactNode {
  const queryClient = useQueryClient();
  const form = useCallForm(createReview, {
    defaultValues: { rating: '', comment: '' },
    onSubmit: async (body) => {
      await request(createReview, { params: { id: salon.id }, body });
      toast({ kind: 'success', title: 'Review posted', text: 'Thank you for sharing your experience.' });
      await refresh(
        queryClient,
        listReviews,
        getReviewEligibility,
        getSalon,
        findSalons,
        listMyReviews,
        listRecentReviews,
      );
    },
  });

  // A customer with another visit to review keeps the form.
  const { isSubmitSuccessful, isSubmitting } = form.formState;
  useEffect(() => {
    if (isSubmitSuccessful) form.reset();
  }, [isSubmitSuccessful, form.reset]);

  return (
    <Form as="form" noValidate onSubmit={form.submit}>
      <CardTitle>Write a Review</CardTitle>
      <StarsField label="Your rating" rating={Number(form.watch('rating'))} {...form.field('rating')} />
      <TextAreaField
        label="Your review (optional)"
        hint="10 to 500 characters. Your name is shown with it."
        {...form.field('comment')}
      />
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <Button type="submit" busy={isSubmitting}>
        Submit Review
      </Button>
    </Form>
  );
}
