import { listCities, paths } from '@nikhaar/contract';
import { color, motion, PageSection, radius, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';

const Pills = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  a {
    display: block;
    padding: 10px 18px;
    border: 1px solid ${color.control};
    border-radius: ${radius.pill};
    background: ${color.surface};
    font-size: ${text.control};
    font-weight: 600;
    overflow-wrap: anywhere;
    transition: background-color ${motion.quick};

    &:hover {
      border-color: ${color.plum};
      background: ${color.blush};
    }
  }

  span {
    color: ${color.muted};
    font-weight: 400;
  }
`;

interface PlaceLinksProps {
  title: string;
  links: { label: string; note?: string; to: string }[];
}

export function PlaceLinks({ title, links }: PlaceLinksProps): ReactNode {
  if (links.length === 0) return null;
  return (
    <PageSection title={title}>
      <Pills>
        {links.map(({ label, note, to }) => (
          <li key={label}>
            <Link to={to}>
              {label} {note && <span>{note}</span>}
            </Link>
          </li>
        ))}
      </Pills>
    </PageSection>
  );
}

export function CityLinks({ title, except }: { title: string; except?: string }): ReactNode {
  const t = useT();
  const { data: cities = [] } = useQuery(apiQuery(listCities));
  const links = cities
    .filter((city) => city !== except)
    .map((city) => ({ label: t(city), to: paths.salonsIn(city) }));
  return <PlaceLinks title={title} links={links} />;
}
