import { Card, CardTitle, Muted } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { Row, Words } from './layout';

const Heading = styled(Words)`
  flex-basis: 260px;
`;

interface SectionProps {
  title: string;
  text?: ReactNode;
  /** A button beside the title. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, text, action, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId}>
      <Stack>
        <Row>
          <Heading>
            <CardTitle id={titleId}>{title}</CardTitle>
            {text && <Muted>{text}</Muted>}
          </Heading>
          {action}
        </Row>
        {children}
      </Stack>
    </Card>
  );
}
