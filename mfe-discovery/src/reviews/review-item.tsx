import type { Review } from '@nikhaar/contract';
import { Avatar, color, Muted, Stars, size, useT } from '@nikhaar/shared-ui';
import { ReviewText } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Item = styled.li`
  display: grid;
  gap: 12px;
  padding: 20px ${size.gutter};
  overflow-wrap: anywhere;

  & + & {
    border-top: 1px solid ${color.line};
  }
`;

const Head = styled.div`
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 12px;
  line-height: 1.35;
`;

export function ReviewItem({ review, salonName }: { review: Review; salonName: string }): ReactNode {
  const t = useT();
  const name = review.customer.name || t('Anonymous User');
  return (
    <Item>
      <Head>
        <Avatar name={name} />
        <div>
          <strong>{name}</strong>
          <Muted>
            <time dateTime={review.created_at}>{t.date(review.created_at)}</time>
            {review.edited && ` · ${t('Edited')}`}
          </Muted>
        </div>
        <Stars rating={review.rating} />
      </Head>
      <ReviewText review={review} salonName={salonName} />
    </Item>
  );
}
