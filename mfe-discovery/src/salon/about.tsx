import { AMENITIES, findName, type Salon } from '@nikhaar/contract';
import { color, media, text, useT } from '@nikhaar/shared-ui';
import { Accessibility, Check, CircleParking, type LucideIcon, Shirt, Snowflake, Wifi } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const ICONS: Record<(typeof AMENITIES)[number], LucideIcon> = {
  WiFi: Wifi,
  Parking: CircleParking,
  'Wheelchair Accessible': Accessibility,
  'Air Conditioning': Snowflake,
  'Changing Rooms': Shirt,
};

const Description = styled.p`
  white-space: pre-line;

  ${media.tablet} {
    font-size: ${text.lead};
  }
`;

const Amenities = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
  margin-top: 16px;
  font-size: ${text.small};
  overflow-wrap: anywhere;

  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
`;

export function About({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <div>
      <Description>{salon.description}</Description>
      {salon.amenities.length > 0 && (
        <Amenities aria-label={t('Amenities')}>
          {salon.amenities.map((amenity) => {
            const known = findName(AMENITIES, amenity);
            const Icon = known ? ICONS[known] : Check;
            return (
              <li key={amenity}>
                <Icon size={18} color={color.brass} />
                {t(amenity)}
              </li>
            );
          })}
        </Amenities>
      )}
    </div>
  );
}
