import type { Salon } from '@nikhaar/contract';
import { Card, CardTitle, EmptyState, ErrorState, radius, Skeleton, useT } from '@nikhaar/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { menuQuery } from './menu-query';
import { menuSections } from './menu-sections';
import { ServiceRow } from './service-row';

const Section = styled.section`
  display: grid;
  gap: 12px;

  & + & {
    margin-top: 28px;
  }
`;

export function ServiceMenu({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { data: menu, error, refetch } = useQuery(menuQuery(salon.id));

  if (!menu && error)
    return <ErrorState title={t('The services did not load')} error={error} onRetry={refetch} />;
  if (!menu) {
    return (
      <Section role="status" aria-label={t('Loading services')}>
        <Skeleton $width="140px" $height="28px" />
        <Skeleton $height="240px" $radius={radius.card} />
      </Section>
    );
  }
  if (menu.length === 0)
    return <EmptyState title={t('No Services Yet')} text={t('No services listed for this salon yet.')} />;

  return menuSections(menu).map(({ category, services }) => (
    <Section key={category}>
      <CardTitle>{t(category)}</CardTitle>
      <Card as="ul" $flush>
        {services.map((service) => (
          <ServiceRow key={service.id} salon={salon} service={service} />
        ))}
      </Card>
    </Section>
  ));
}
