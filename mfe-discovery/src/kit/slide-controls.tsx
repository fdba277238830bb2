import { IconButton, useT } from '@nikhaar/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Dots } from './dots';

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 4px;
  margin-top: 16px;
`;

interface SlideControlsProps extends ComponentProps<typeof Dots> {
  onStep: (step: 1 | -1) => void;
  className?: string;
  children?: ReactNode;
}

export function SlideControls({ onStep, className, children, ...dots }: SlideControlsProps): ReactNode {
  const t = useT();
  return (
    <Row className={className}>
      <IconButton
        label={t('Previous {noun, select, slide {slide} salon {salon} other {photo}}', { noun: dots.noun })}
        onClick={() => onStep(-1)}
      >
        <ChevronLeft />
      </IconButton>
      <Dots {...dots} />
      <IconButton
        label={t('Next {noun, select, slide {slide} salon {salon} other {photo}}', { noun: dots.noun })}
        onClick={() => onStep(1)}
      >
        <ChevronRight />
      </IconButton>
      {children}
    </Row>
  );
}
