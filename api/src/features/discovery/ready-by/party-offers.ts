import type { Audience, PartyService } from '@nikhaar/contract';
import { audienceServedBy, type Listing, type Offer } from '../catalogue/listings';

/** The treatments of which an offer must be one, those that it must not be, and whom it must not be meant for. */
type Rule = [is: string[], isNot?: string[], notFor?: Audience];

const NOT_A_STYLE = ['Keratin', 'Smoothening', 'Hair Botox', 'Hair Spa', 'Scalp Treatment', 'Hair Wash'];

const RULES: Record<PartyService, Rule> = {
  'Bridal Makeup': [['Bridal'], ['Mehndi', 'Facial', 'Saree Draping']],
  'Party Makeup': [['Makeup'], ['Bridal']],
  'Hair Styling': [['Hair Styling'], NOT_A_STYLE],
  'Saree Draping': [['Saree Draping']],
  Mehndi: [['Mehndi'], ['Bridal']],
  Manicure: [['Manicure'], ['Nail Art', 'Nail Extensions']],
  Pedicure: [['Pedicure']],
  Facial: [['Facial'], ['Bleach', 'Peel']],
  Threading: [['Threading']],
  Waxing: [['Waxing']],
  'Women’s Haircut': [['Haircut'], ['Fade', 'Mundan'], 'men'],
  'Men’s Haircut': [['Haircut'], ['Mundan'], 'women'],
  Beard: [['Beard']],
  Massage: [['Massage']],
};

/** A step towards a service, and not the service. */
const PRELIMINARIES = ['trial', 'consultation', 'patch', 'removal'];

/** The cheapest of a salon's services that is this one, preferring those whose own name says so. */
export function offerFor({ menu }: Listing, service: PartyService): Offer | undefined {
  const [is, isNot = [], notFor] = RULES[service];
  const fitting = menu.filter(
    (offer) =>
      offer.terms.is.some((name) => is.includes(name)) &&
      !offer.terms.is.some((name) => isNot.includes(name)) &&
      !offer.terms.words.some((word) => PRELIMINARIES.includes(word)) &&
      ![notFor, 'children'].includes(audienceServedBy(offer)),
  );
  return fitting.find(({ terms }) => terms.says.some((name) => is.includes(name))) ?? fitting[0];
}
