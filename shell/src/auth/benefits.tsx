import { PRODUCT_NAME, TAGLINE } from '@nikhaar/contract';
import { color, font, jaaliPanel, media, msg, radius, size, text, useT } from '@nikhaar/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const BENEFITS = {
  [msg('For Customers')]: [
    msg('Find salons near you'),
    msg('Book instantly'),
    msg('Get appointment reminders'),
    msg('Leave reviews'),
  ],
  [msg('For Salon Owners')]: [
    msg('List your salon for free'),
    msg('Manage appointments'),
    msg('Build your online presence'),
    msg('Grow your business'),
  ],
};

const Panel = styled.section`
  ${jaaliPanel}
  display: grid;
  grid-template-rows: minmax(200px, 1fr) auto;
  overflow: hidden;
  border-radius: ${radius.hero};

  img {
    width: 100%;
    height: 0;
    min-height: 100%;
    object-fit: cover;
  }
`;

const Words = styled.div`
  display: grid;
  gap: 20px 24px;
  padding: ${size.gutter};

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
    padding: 32px 40px 40px;

    > :first-child {
      grid-column: 1 / -1;
    }
  }

  h3 {
    color: ${color.marigold};
    font: 600 ${text.small} / 1.5 ${font.text};
  }

  p,
  li {
    margin-top: 6px;
    color: ${color.onNight};
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: ${text.control};
  }
`;

export function Benefits(): ReactNode {
  const t = useT();
  return (
    <Panel>
      <img src="/images/salon-8.svg" alt="" />
      <Words>
        <div>
          <h2>{PRODUCT_NAME}</h2>
          <p>{t(TAGLINE)}</p>
        </div>
        {Object.entries(BENEFITS).map(([heading, benefits]) => (
          <div key={heading}>
            <h3>{t(heading)}</h3>
            <ul>
              {benefits.map((benefit) => (
                <li key={benefit}>
                  <Check size={16} color={color.marigold} />
                  {t(benefit)}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </Words>
    </Panel>
  );
}
