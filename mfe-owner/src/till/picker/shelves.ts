import { formatPrice, formatRupees, type ServiceCategory, type Till } from '@nikhaar/contract';
import { formatDuration } from '@nikhaar/shared-ui';
import { describeTerms } from '@nikhaar/shared-ui/salon';
import { searchMenu } from '../../services/search-menu';
import type { Draft, NewLine } from '../draft/draft';
import { giftCardLine, packageLine, productLine, serviceLine } from '../draft/new-lines';

export interface Offer {
  id: string;
  name: string;
  price: string;
  detail?: string;
  /** The detail is a warning. */
  warns?: boolean;
  /** The name of a picture in `/images`. */
  art?: string;
  line: NewLine;
}

/** One segment of the picker. */
export interface Shelf {
  label: string;
  /** What it holds, in the plural. */
  noun: string;
  /** Those that match a search, the best first. For no search, all of them, the most sold first. */
  offers: (search: string) => Offer[];
}

const ART: Partial<Record<string, string>> = {
  Haircut: 'haircut',
  'Hair Styling': 'haircut',
  Beard: 'haircut',
  'Hair Coloring': 'coloring',
  Manicure: 'nails',
  Pedicure: 'nails',
  Facial: 'skin',
  Waxing: 'skin',
  Threading: 'lashes',
  Eyelashes: 'lashes',
  Makeup: 'makeup',
  Bridal: 'makeup',
  Massage: 'massage',
} satisfies Partial<Record<ServiceCategory, string>>;

const CARD_WORTHS = [500, 1000, 2000, 0];

export function shelvesOf(till: Till, draft: Draft): Shelf[] {
  const services: Shelf = {
    label: 'Services',
    noun: 'services',
    offers: (search) =>
      searchMenu(till.services, search).map((service) => {
        const line = serviceLine(till, draft, service);
        return {
          id: `service ${service.id}`,
          name: line.name,
          price: formatPrice(service.price, service.price_from),
          detail: formatDuration(service.duration),
          art: `service-${ART[service.category] ?? 'spa'}`,
          line,
        };
      }),
  };
  const products: Shelf = {
    label: 'Products',
    noun: 'products',
    offers: (search) =>
      // A barcode is searched as a service's category is: by its start, after the names.
      searchMenu(
        till.products.map((product) => ({
          ...product,
          audience: 'everyone' as const,
          category: product.barcode ?? '',
        })),
        search,
      ).map((product) => ({
        id: `product ${product.id}`,
        name: product.name,
        price: formatRupees(product.price),
        detail: product.stock > 0 ? `${product.stock} in stock` : 'None in stock',
        warns: product.stock <= 0,
        line: productLine(draft, product),
      })),
  };
  const packages: Shelf = {
    label: 'Packages',
    noun: 'packages',
    offers: (search) =>
      searchMenu(
        till.packages.map((offer) => ({ ...offer, audience: 'everyone' as const, category: offer.kind })),
        search,
      ).map((offer) => ({
        id: `package ${offer.id}`,
        name: offer.name,
        price: formatRupees(offer.price),
        detail: describeTerms(offer),
        line: packageLine(draft, offer),
      })),
  };
  const giftCards: Shelf = {
    label: 'Gift card',
    noun: 'gift cards',
    offers: (search) =>
      CARD_WORTHS.filter(() => 'gift card'.includes(search.toLowerCase())).map((worth) => ({
        id: `gift card ${worth}`,
        name: 'Gift card',
        price: worth ? formatRupees(worth) : 'Another amount',
        line: giftCardLine(worth),
      })),
  };
  return [
    services,
    products,
    ...(till.packages.length > 0 ? [packages] : []),
    ...(till.can_sell_gift_cards ? [giftCards] : []),
  ];
}
