import { color, media, motion, radius, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div<{ $onDark?: boolean }>`
  --dot: ${({ $onDark }) => ($onDark ? color.onNight : color.control)};
  --present-dot: ${({ $onDark }) => ($onDark ? color.marigold : color.plum)};
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  min-width: 0;
`;

// On a narrow screen the dots shrink to 24 px, the least that WCAG allows a target, and then wrap.
const Dot = styled.button`
  --width: 28px;
  display: grid;
  flex: 1 0 24px;
  place-items: center;
  width: var(--width);
  max-width: var(--width);
  height: 44px;
  border-radius: ${radius.block};

  ${media.touch} {
    --width: 44px;
  }

  &::before {
    content: '';
    width: 8px;
    height: 8px;
    border-radius: ${radius.pill};
    background: var(--dot);
    transition: width ${motion.medium};
  }

  &[aria-current='true']::before {
    width: 24px;
    background: var(--present-dot);
  }
`;

interface DotsProps {
  /** What one dot stands for, as in "Go to slide 2". */
  noun: 'slide' | 'salon' | 'photo';
  count: number;
  selected: number;
  onSelect: (index: number) => void;
  onDark?: boolean;
}

export function Dots({ noun, count, selected, onSelect, onDark }: DotsProps): ReactNode {
  const t = useT();
  return (
    <Row $onDark={onDark}>
      {[...Array(count).keys()].map((index) => (
        <Dot
          key={index}
          type="button"
          aria-label={t('Go to {noun, select, slide {slide} salon {salon} other {photo}} {number}', {
            noun,
            number: index + 1,
          })}
          aria-current={index === selected}
          onClick={() => onSelect(index)}
        />
      ))}
    </Row>
  );
}
