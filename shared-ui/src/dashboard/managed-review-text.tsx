import type { ManagedReview } from '@nikhaar/contract';
import { color, formatDate, Muted, radius, Stars, Tag, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Inline, RowDetails, UserText } from './row-parts';

const Aside = styled(UserText)<{ $fill: string }>`
  margin-top: 4px;
  padding: 8px 12px;
  border-radius: ${radius.field};
  background: ${({ $fill }) => $fill};
  font-size: ${text.small};
`;

/** A review with its reply and its report, for owners and admins alike. */
export function ManagedReviewText({
  review,
  withSalon,
}: {
  review: ManagedReview;
  withSalon: boolean;
}): ReactNode {
  const { customer, salon, comment, reply, report_reason, hidden } = review;
  return (
    <RowDetails>
      <Inline>
        <strong>{customer.name}</strong>
        <Stars rating={review.rating} />
        {hidden && <Tag $tone="error">Hidden by an admin</Tag>}
        {report_reason && !hidden && <Tag $tone="warning">Reported</Tag>}
      </Inline>
      <Muted>
        {withSalon && `${salon.name} · `}
        {formatDate(review.created_at)}
      </Muted>
      {comment && <UserText>{comment}</UserText>}
      {reply && (
        <Aside $fill={color.sand}>
          <strong>Salon's reply:</strong> {reply}
        </Aside>
      )}
      {report_reason && (
        <Aside $fill={color.pendingFill}>
          <strong>Reported because:</strong> {report_reason}
        </Aside>
      )}
    </RowDetails>
  );
}
