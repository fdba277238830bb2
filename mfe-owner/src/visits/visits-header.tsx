import { paths } from '@nikhaar/contract';
import { color, media, radius, text } from '@nikhaar/shared-ui';
import { Columns3, List } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type To, useSearchParams } from 'react-router';
import { styled } from 'styled-components';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin-bottom: 16px;

  ${media.phone} {
    row-gap: 0;
    margin-block: -12px 12px;

    h1 {
      font-size: min(${text.h2}, 7vw);
    }
  }

  h1 {
    margin-right: auto;
    font-size: ${text.h2};
  }

  @media print {
    display: none;
  }
`;

const Filters = styled.div`
  display: flex;
  gap: 8px;
  max-width: 100%;

  ${media.phone} {
    order: 1;
    width: 100%;

    > * {
      flex: 1;
      min-width: 0;
      max-width: none;
      margin-top: 8px;
    }
  }
`;

const Switch = styled.nav`
  display: flex;
  border-radius: ${radius.field};
  background: ${color.sand};

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 0 14px;
    border-radius: inherit;
    font-size: ${text.small};
    font-weight: 600;
  }

  a[aria-current='true'] {
    background: ${color.plum};
    color: ${color.surface};
  }

  ${media.phone} {
    svg {
      display: none;
    }
  }

  @media (max-width: 374.98px) {
    a {
      min-width: 44px;
      padding: 0 10px;
    }
  }
`;

/** The heading that the list and the diary share. `children` are the view's filters. */
export function VisitsHeader({
  view,
  children,
}: {
  view: 'calendar' | 'list';
  children: ReactNode;
}): ReactNode {
  const [params] = useSearchParams();
  const kept = [...params].filter(([name]) => name === 'salon' || name === 'status');
  const linkWith = (pathname: string): To => ({ pathname, search: String(new URLSearchParams(kept)) });

  return (
    <Row>
      <h1>Appointments</h1>
      <Filters>{children}</Filters>
      <Switch aria-label="View">
        <Link to={linkWith(paths.diary())} aria-current={view === 'calendar'}>
          <Columns3 size={16} />
          Calendar
        </Link>
        <Link to={linkWith(paths.ownerVisits)} aria-current={view === 'list'}>
          <List size={16} />
          List
        </Link>
      </Switch>
    </Row>
  );
}
