import { type FoundSalon, formatAddress, paths } from '@nikhaar/contract';
import { Clock, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { ButtonLink } from '../../actions/button';
import { Skeleton } from '../../feedback/skeleton';
import { Tag } from '../../labels/tag';
import { useT } from '../../language/use-t';
import { Card } from '../../layout/card';
import { CardTitle, Muted } from '../../layout/typography';
import { color, motion, radius, shadow, text } from '../../theme/tokens';
import { SalonCardCover } from './salon-card-cover';
import { WaitBadge } from './wait-badge';

const SHOWN_CATEGORIES = 3;

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  height: 100%;
  transition: box-shadow ${motion.quick};

  &:hover {
    box-shadow: ${shadow.raised};
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  padding: 16px;
`;

const Name = styled(CardTitle)`
  font-size: 1.25rem;
`;

const Facts = styled.ul`
  display: grid;
  gap: 3px;
  margin-top: -4px;
  color: ${color.muted};
  font-size: ${text.small};
  overflow-wrap: anywhere;

  li {
    display: flex;
    gap: 8px;
  }

  svg {
    margin-top: 3px;
  }
`;

const Tags = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  overflow-wrap: anywhere;
`;

const Foot = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  margin-top: auto;
  padding-top: 12px;
  border-top: 1px solid ${color.line};
`;

const LastRow = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
`;

const Price = styled.strong`
  display: block;
  color: ${color.ink};
  font-size: ${text.control};
`;

interface SalonCardProps {
  salon: FoundSalon;
  titleAs?: 'h2' | 'h3';
  /** Loads the picture at once, for a card at the top of a page. */
  eager?: boolean;
  /** Says that the salon paid for this place. */
  promoted?: boolean;
  /** Shown above the last row: in search results, the matched service and its free times. */
  children?: ReactNode;
}

export function SalonCard({ salon, titleAs = 'h3', eager, promoted, children }: SalonCardProps): ReactNode {
  const t = useT();
  const moreCategories = salon.all_categories.length - SHOWN_CATEGORIES;
  return (
    <Frame as="article" aria-label={salon.name} $flush>
      <SalonCardCover salon={salon} eager={eager} promoted={promoted} />
      <Body>
        <Name as={titleAs}>
          <Link to={paths.salon(salon.id)}>{salon.name}</Link>
        </Name>
        <Facts>
          <li>
            <MapPin size={15} />
            {formatAddress(salon)}
          </li>
          <li>
            <Phone size={15} />
            {salon.phone_display}
          </li>
          <li>
            <Clock size={15} />
            {salon.today.isOpen ? t('Today {hours}', { hours: t.hours(salon.today) }) : t('Closed today')}
          </li>
        </Facts>
        <Tags>
          <WaitBadge salon={salon} />
          {salon.all_categories.slice(0, SHOWN_CATEGORIES).map((category) => (
            <Tag key={category}>{t(category)}</Tag>
          ))}
          {moreCategories > 0 && <Tag>{`+${moreCategories}`}</Tag>}
        </Tags>
        <Foot>
          {children}
          <LastRow>
            <Muted>
              {salon.service_count
                ? t('{count, plural, one {# service} other {# services}}', { count: salon.service_count })
                : t('View services')}
              {!salon.match && salon.lowest_price && <Price>{t.price(salon.lowest_price, true)}</Price>}
            </Muted>
            <ButtonLink variant="outline" size="small" to={paths.salon(salon.id)}>
              {t('View Details')}
            </ButtonLink>
          </LastRow>
        </Foot>
      </Body>
    </Frame>
  );
}

export function SalonCardSkeleton(): ReactNode {
  return (
    <Frame aria-hidden $flush>
      <Skeleton $height="auto" $radius="0" style={{ aspectRatio: '3 / 2' }} />
      <Body>
        <Skeleton $width="70%" $height="24px" />
        <Skeleton $width="90%" />
        <Skeleton $width="50%" />
        <Skeleton $width="60%" />
        <Skeleton $width="40%" $height="24px" $radius={radius.pill} />
        <Foot>
          <Skeleton $height="36px" $radius={radius.pill} />
        </Foot>
      </Body>
    </Frame>
  );
}
