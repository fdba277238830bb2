import { Container, color, SectionTitle, TextLink } from '@nikhaar/shared-ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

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

interface HomeSectionProps {
  title: string;
  subtitle?: string;
  link?: { label: string; to: string };
  children: ReactNode;
}

export function HomeSection({ title, subtitle, link, children }: HomeSectionProps): ReactNode {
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
