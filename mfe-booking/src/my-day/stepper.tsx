import { CardTitle, IconButton } from '@nikhaar/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
`;

interface StepperProps {
  unit: 'day' | 'month';
  isLast?: boolean;
  onStep: (by: number) => void;
  children: string;
}

export function Stepper({ unit, isLast, onStep, children }: StepperProps): ReactNode {
  return (
    <Row>
      <IconButton label={`Previous ${unit}`} onClick={() => onStep(-1)}>
        <ChevronLeft />
      </IconButton>
      <CardTitle aria-live="polite">{children}</CardTitle>
      <IconButton label={`Next ${unit}`} disabled={isLast} onClick={() => onStep(1)}>
        <ChevronRight />
      </IconButton>
    </Row>
  );
}
