import { paths, type Salon, type Service, WEEKDAYS } from '@nikhaar/contract';
import { formatRupees } from '@nikhaar/shared-ui';
import { useFullAddress } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { menuQuery } from '../menu/menu-query';
import { salonShareImage } from './share-image';

function openingHours({ business_hours }: Salon): object[] {
  return WEEKDAYS.filter((weekday) => business_hours[weekday].isOpen).map((weekday) => {
    const { open, close } = business_hours[weekday];
    return {
      '@type': 'OpeningHoursSpecification',
      dayOfWeek: weekday.charAt(0).toUpperCase() + weekday.slice(1),
      opens: open,
      // Search engines read 00:00 to 00:00 as closed all day.
      closes: close === '00:00' ? '23:59' : close,
    };
  });
}

function priceRange(menu: Service[]): string | undefined {
  if (menu.length === 0) return undefined;
  const prices = menu.map((service) => service.price);
  return [...new Set([Math.min(...prices), Math.max(...prices)])].map(formatRupees).join(' - ');
}

/** The salon as schema.org's BeautySalon, for search engines. */
export function StructuredData({ salon }: { salon: Salon }): ReactNode {
  const fullAddress = useFullAddress();
  const { data: menu = [] } = useQuery(menuQuery(salon.id));
  const { latitude, longitude, rating, review_count } = salon;

  const description = {
    '@context': 'https://schema.org',
    '@type': 'BeautySalon',
    name: salon.name,
    description: salon.description,
    url: fullAddress(paths.salon(salon.id)),
    image: fullAddress(salonShareImage(salon)),
    telephone: salon.phone,
    sameAs: salon.website ?? undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: [salon.address, salon.locality].filter(Boolean).join(', '),
      addressLocality: salon.city,
      postalCode: salon.pin_code ?? undefined,
      addressCountry: 'IN',
    },
    geo:
      latitude === null || longitude === null
        ? undefined
        : { '@type': 'GeoCoordinates', latitude, longitude },
    openingHoursSpecification: openingHours(salon),
    priceRange: priceRange(menu),
    aggregateRating:
      review_count > 0
        ? { '@type': 'AggregateRating', ratingValue: rating, reviewCount: review_count }
        : undefined,
  };
  // With `<` escaped, nothing that an owner typed can end the element.
  return <script type="application/ld+json">{JSON.stringify(description).replaceAll('<', '\\u003c')}</script>;
}
