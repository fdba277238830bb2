import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useT } from '../language/use-t';
import { color } from '../theme/tokens';

export const STAR_VALUES = [1, 2, 3, 4, 5] as const;

const Row = styled.span<{ $gap: number }>`
  display: inline-flex;
  align-items: center;
  gap: ${({ $gap }) => $gap}px;
  white-space: nowrap;
`;

const Count = styled.span`
  color: ${color.muted};
`;

export function RatingStar({ filled = true, size = 16 }: { filled?: boolean; size?: number }): ReactNode {
  return <Star size={size} color={color.starEdge} fill={filled ? color.marigold : 'none'} />;
}

interface RatingProps {
  /** The average, or 0 before the first review. */
  rating: number;
  count?: number;
  /** Writes `(212 reviews)` in place of `(212)`. */
  long?: boolean;
  className?: string;
}

export function Rating({ rating, count, long, className }: RatingProps): ReactNode {
  const t = useT();
  const score = rating ? rating.toFixed(1) : t('New');
  const reviews = count ? t('{count, plural, one {# review} other {# reviews}}', { count }) : '';
  const label = rating
    ? [t('Rated {score} out of 5', { score }), reviews].filter(Boolean).join(', ')
    : t('New, not rated yet');
  return (
    <Row role="img" aria-label={label} className={className} $gap={5}>
      <RatingStar />
      <strong>{score}</strong> {reviews && <Count>{`(${long ? reviews : count})`}</Count>}
    </Row>
  );
}

/** One review's score, as five stars. */
export function Stars({ rating, size }: { rating: number; size?: number }): ReactNode {
  const t = useT();
  return (
    <Row role="img" aria-label={t('{rating} out of 5 stars', { rating })} $gap={2}>
      {STAR_VALUES.map((value) => (
        <RatingStar key={value} size={size} filled={value <= Math.round(rating)} />
      ))}
    </Row>
  );
}
