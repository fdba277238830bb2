import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { Card } from '../../layout/card';
import { CardTitle, Muted } from '../../layout/typography';
import { media } from '../../theme/tokens';

const Section = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px 48px;

  h2 + p {
    margin-top: 4px;
  }

  ${media.desktop} {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
`;

/** A column of fields and notes, whose button keeps its own width. */
export const SettingsFields = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  overflow-wrap: anywhere;

  > button,
  > a {
    justify-self: start;
  }
`;

interface SettingsSectionProps {
  title: string;
  text: string;
  children: ReactNode;
}

export function SettingsSection({ title, text, children }: SettingsSectionProps): ReactNode {
  const titleId = useId();
  return (
    <Section as="section" aria-labelledby={titleId}>
      <div>
        <CardTitle id={titleId}>{title}</CardTitle>
        <Muted>{text}</Muted>
      </div>
      {children}
    </Section>
  );
}
