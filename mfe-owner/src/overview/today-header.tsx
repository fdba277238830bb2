import { dayOf, paths } from '@nikhaar/contract';
import { color, formatDay, formatTime, Muted, media, radius, size, text } from '@nikhaar/shared-ui';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';

const Header = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 12px 16px;
  margin-bottom: 12px;

  ${media.phone} {
    justify-content: space-between;
  }

  ${media.tablet} {
    margin-bottom: 20px;

    h1 {
      font-size: ${text.h2};
    }
  }
`;

/** On a phone it is the bar at the top of the screen. */
const SalonBar = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;

  > strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ${media.phone} {
    flex: 1 0 100%;
    margin: -24px calc(-1 * ${size.gutter}) 4px;
    padding: 8px ${size.gutter};
    border-bottom: 1px solid ${color.line};
    background: ${color.surface};

    && select {
      flex: 0 1 auto;
      padding-left: 4px;
      border-color: transparent;
    }
  }

  ${media.tablet} {
    order: 1;
    margin-left: auto;

    img {
      display: none;
    }
  }
`;

const Find = styled(Link)`
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  margin-left: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.pill};
  background: ${color.surface};
`;

export function TodayHeader({ choice, now }: { choice: SalonChoice | undefined; now: number }): ReactNode {
  return (
    <Header>
      {choice && (
        <SalonBar>
          <img src="/images/logo.svg" alt="" width={34} height={34} />
          {choice.salons.length > 1 ? <SalonPicker {...choice} /> : <strong>{choice.salon.name}</strong>}
          <Find to={paths.ownerClients} aria-label="Search clients">
            <Search size={20} />
          </Find>
        </SalonBar>
      )}
      <h1>Today</h1>
      <Muted>
        {formatDay(dayOf(now))} · {formatTime(now)}
      </Muted>
    </Header>
  );
}
