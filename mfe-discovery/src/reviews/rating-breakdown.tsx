import { getRatingBreakdown, type Salon } from '@nikhaar/contract';
import {
  Card,
  color,
  font,
  Muted,
  RatingStar,
  radius,
  Skeleton,
  text,
  useT,
  VisuallyHidden,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(88px, 1fr) 3fr;
  align-items: center;
  gap: 20px;
  text-align: center;

  strong {
    font: 500 ${text.hero} / 1.05 ${font.display};
  }
`;

const Row = styled.div`
  display: grid;
  grid-template-columns: 1ch auto 1fr 4ch;
  align-items: center;
  gap: 6px;
  height: 24px;
  font-size: ${text.small};
  font-variant-numeric: tabular-nums;
  text-align: end;
`;

const Track = styled.div`
  border-radius: ${radius.pill};
  background: ${color.sand};

  div {
    height: 8px;
    border-radius: inherit;
    background: ${color.plum};
  }
`;

export function RatingBreakdown({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { data, error } = useQuery(apiQuery(getRatingBreakdown, { params: { id: salon.id } }));
  const total = data?.reduce((sum, { count }) => sum + count, 0) || 1;

  return (
    <Frame>
      <div>
        <strong>{salon.rating.toFixed(1)}</strong>
        <Muted>{t('out of 5')}</Muted>
        <Muted>{t('{count, plural, one {# review} other {# reviews}}', { count: salon.review_count })}</Muted>
      </div>
      {!data && (error ? <Muted>{t('The breakdown did not load.')}</Muted> : <Skeleton $height="120px" />)}
      {data && (
        <ul aria-label={t('Rating breakdown')}>
          {data.map(({ rating, count }) => (
            <li key={rating}>
              <VisuallyHidden>{`${t('{count, plural, one {# star} other {# stars}}', { count: rating })}: ${t('{count, plural, one {# review} other {# reviews}}', { count })}`}</VisuallyHidden>
              <Row aria-hidden>
                {rating}
                <RatingStar size={14} />
                <Track>
                  <div style={{ width: `${(count / total) * 100}%` }} />
                </Track>
                {count}
              </Row>
            </li>
          ))}
        </ul>
      )}
    </Frame>
  );
}
