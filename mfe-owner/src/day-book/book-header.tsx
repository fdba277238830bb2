import { paths } from '@nikhaar/contract';
import { color, IconButton, Muted, media, radius, text } from '@nikhaar/shared-ui';
import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';

const Header = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 16px;
  margin-bottom: 12px;

  ${media.phone} {
    margin-top: -12px;
  }
`;

const Title = styled.div`
  flex: auto;

  h1 {
    font-size: ${text.h2};
    white-space: nowrap;
  }

  ${media.phone} {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    gap: 10px;
    text-align: end;

    h1 {
      margin-right: auto;
      font-size: ${text.h3};
    }

    strong {
      display: block;
    }

    span {
      display: none;
    }
  }
`;

const Back = styled(Link)`
  display: none;

  @media screen and (max-width: 767.98px) {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 1px solid ${color.line};
    border-radius: ${radius.pill};
    background: ${color.surface};
  }
`;

const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  max-width: 100%;

  ${media.phone} {
    flex: 1;

    > * {
      flex: 1 1 240px;
    }
  }

  @media print {
    display: none;
  }
`;

const Stepper = styled.div`
  display: flex;
  gap: 6px;

  > :not(button) {
    flex: auto;
    max-width: none;
  }
`;

interface BookHeaderProps {
  title: string;
  period: string;
  choice: SalonChoice;
  unit: 'day' | 'month';
  isLast: boolean;
  onStep: (by: 1 | -1) => void;
  /** The control that jumps to a period, between the two arrows. */
  children: ReactNode;
}

/** The heading of one salon's day or month. Paper gets it without the controls. */
export function BookHeader({
  title,
  period,
  choice,
  unit,
  isLast,
  onStep,
  children,
}: BookHeaderProps): ReactNode {
  return (
    <Header>
      <Title>
        <Back to={paths.dashboard} aria-label="Back to Today">
          <ArrowLeft size={20} />
        </Back>
        <h1>{title}</h1>
        <Muted>
          <strong>{period}</strong>
          <span> · </span>
          {choice.salon.name}
        </Muted>
      </Title>
      <Controls>
        <SalonPicker {...choice} />
        <Stepper>
          <IconButton label={`Previous ${unit}`} onClick={() => onStep(-1)}>
            <ChevronLeft />
          </IconButton>
          {children}
          <IconButton label={`Next ${unit}`} disabled={isLast} onClick={() => onStep(1)}>
            <ChevronRight />
          </IconButton>
        </Stepper>
      </Controls>
    </Header>
  );
}
