import type { Salon } from '@nikhaar/contract';
import { CardTitle, color, useT } from '@nikhaar/shared-ui';
import { directionsTo } from '@nikhaar/shared-ui/salon';
import { Globe, Mail, Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconList } from './icon-list';

const Frame = styled.section`
  display: grid;
  gap: 12px;
  margin-top: 16px;
  padding-top: 20px;
  border-top: 1px solid ${color.line};
`;

export function Contact({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <Frame>
      <CardTitle>{t('Contact')}</CardTitle>
      <IconList $iconColor={color.brass}>
        <li>
          <Phone size={16} />
          <a href={`tel:${salon.phone}`}>{salon.phone_display}</a>
        </li>
        {salon.email && (
          <li>
            <Mail size={16} />
            <a href={`mailto:${salon.email}`}>{salon.email}</a>
          </li>
        )}
        {salon.website && (
          <li>
            <Globe size={16} />
            <a href={salon.website} target="_blank" rel="noreferrer nofollow ugc">
              {salon.website.replace(/^https?:\/\/(www\.)?|\/$/gi, '')}
            </a>
          </li>
        )}
        <li>
          <Navigation size={16} />
          <a href={directionsTo(salon)} target="_blank" rel="noreferrer">
            {t('Get directions')}
          </a>
        </li>
      </IconList>
    </Frame>
  );
}
