import { ArrowRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { TextLink } from '../actions/text-link';
import { color, size } from '../theme/tokens';
import { Container } from './container';
import { SectionTitle } from './typography';

/** A public page as a column of sections. */
export const Sections = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${size.section};
  padding-bottom: ${size.section};
`;

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: space-between;
  gap: 8px 24px;
  margin-bottom: 24px;

  p {
    margin-top: 6px;
    color: ${color.muted};
  }
`;

interface PageSectionProps {
  title: string;
  subtitle?: string;
  link?: { label: string; to: string };
  children: ReactNode;
}

export function PageSection({ title, subtitle, link, children }: PageSectionProps): ReactNode {
  const titleId = useId();
  return (
    <Container as="section" aria-labelledby={titleId}>
      <Head>
        <div>
          <SectionTitle id={titleId}>{title}</SectionTitle>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {link && (
          <TextLink to={link.to}>
            {link.label}
            <ArrowRight />
          </TextLink>
        )}
      </Head>
      {children}
    </Container>
  );
}
