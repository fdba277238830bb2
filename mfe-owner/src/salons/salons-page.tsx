import { listMySalons, paths } from '@nikhaar/contract';
import { ButtonLink, PageHeader } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Loaded } from '../kit/loaded';
import { NoSalons } from '../salon-choice/no-salons';
import { MySalonCard } from './my-salon-card';

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
  gap: 24px;
`;

export function Component(): ReactNode {
  // An admin's decision arrives from outside, so the statuses are read afresh.
  const query = useQuery({ ...apiQuery(listMySalons), staleTime: 0, refetchOnWindowFocus: true });
  return (
    <>
      <PageMeta title="Salons" noindex />
      <PageHeader title="Salons">
        {Boolean(query.data?.length) && (
          <ButtonLink to={paths.newSalon}>
            <Plus />
            Add Salon
          </ButtonLink>
        )}
      </PageHeader>
      <Loaded query={query}>
        {(salons) =>
          salons.length === 0 ? (
            <NoSalons purpose="take bookings" />
          ) : (
            <Grid>
              {salons.map((salon) => (
                <MySalonCard key={salon.id} salon={salon} />
              ))}
            </Grid>
          )
        }
      </Loaded>
    </>
  );
}
