import type { Review } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { color, radius, text } from '../../theme/tokens';

const Words = styled.p`
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

const Reply = styled.div`
  padding: 12px 16px;
  border-radius: ${radius.field};
  background: ${color.sand};
  font-size: ${text.small};
  overflow-wrap: anywhere;
`;

/** A review's comment, and the salon's reply to it. */
export function ReviewText({ review, salonName }: { review: Review; salonName: string }): ReactNode {
  const t = useT();
  return (
    <>
      {review.comment ? <Words>{review.comment}</Words> : <Muted>{t('No comment provided.')}</Muted>}
      {review.reply && (
        <Reply>
          <strong>{t('Reply from {salonName}', { salonName })}</strong>
          <Words>{review.reply}</Words>
        </Reply>
      )}
    </>
  );
}
