import { CardTitle, color, FieldError, media, radius, shadow, text } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

const Section = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  ${media.tablet} {
    padding: 20px 24px 24px;
    border: 1px solid ${color.line};
    border-radius: ${radius.card};
    background: ${color.surface};
    box-shadow: ${shadow.rest};
  }
`;

const Heading = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
  min-height: 32px;
  color: ${color.muted};
  font-size: ${text.small};

  h2 {
    flex: 1 0 auto;
    color: ${color.ink};
  }
`;

const Disc = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: 50%;
  background: ${color.marigold};
  color: ${color.ink};
  font-weight: 600;
`;

interface StepProps {
  number?: number;
  title: string;
  aside?: ReactNode;
  error?: string;
  children: ReactNode;
}

export function Step({ number, title, aside, error, children }: StepProps): ReactNode {
  const id = useId();
  return (
    <Section aria-labelledby={id}>
      <Heading>
        {number && <Disc aria-hidden>{number}</Disc>}
        <CardTitle id={id}>{title}</CardTitle>
        {aside}
      </Heading>
      {error && <FieldError>{error}</FieldError>}
      {children}
    </Section>
  );
}
