import { POPULAR_SERVICE_NAMES, paths } from '@nikhaar/contract';
import { Button, media, PageSection, useT } from '@nikhaar/shared-ui';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { PopularServiceCard } from './popular-service-card';

const SHOWN_AT_FIRST = 4;

const Grid = styled.ul`
  display: grid;
  gap: 12px;

  ${media.tablet} {
    grid-template-columns: repeat(2, 1fr);
    gap: 24px;
  }

  ${media.desktop} {
    grid-template-columns: repeat(4, 1fr);
  }
`;

const More = styled.div`
  margin-top: 24px;
  text-align: center;
`;

export function PopularServices(): ReactNode {
  const t = useT();
  const [expanded, setExpanded] = useState(false);
  const names = expanded ? POPULAR_SERVICE_NAMES : POPULAR_SERVICE_NAMES.slice(0, SHOWN_AT_FIRST);

  return (
    <PageSection
      title={t('Popular Services')}
      subtitle={t('Discover our most requested salon services and book with top professionals in your area')}
      link={{ label: t('Explore All Services'), to: paths.findSalons() }}
    >
      <Grid>
        {names.map((name) => (
          <li key={name}>
            <PopularServiceCard name={name} />
          </li>
        ))}
      </Grid>
      <More>
        <Button variant="outline" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? t('Show Less') : t('Show More')}
          {expanded ? <ChevronUp /> : <ChevronDown />}
        </Button>
      </More>
    </PageSection>
  );
}
