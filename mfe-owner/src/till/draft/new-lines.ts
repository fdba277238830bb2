import type { Till } from '@nikhaar/contract';
import { serviceName } from '../../services/describe-service';
import { type Draft, membersOn, type NewLine } from './draft';

type TillService = Pick<
  Till['services'][number],
  'id' | 'name' | 'audience' | 'category' | 'price' | 'price_from'
>;

const PLAIN = { quantity: 1, off: {}, needsPrice: false, member: null, visitId: null };

/** The members who do a service. */
export function membersFor({ members }: Till, serviceId: number | null): Till['members'] {
  return members.filter(({ service_ids }) => service_ids?.some((id) => id === serviceId) ?? true);
}

export function pricedFor(
  { members }: Till,
  serviceId: number | null,
  menuPrice: number,
  memberId?: number,
): Pick<NewLine, 'menuPrice' | 'listPrice' | 'price'> {
  const own = members
    .find(({ id }) => id === memberId)
    ?.prices?.find(({ service_id }) => service_id === serviceId);
  const price = own?.price ?? menuPrice;
  return { menuPrice, listPrice: price, price };
}

/** It goes to a member who is on the bill already and does it, or to the only one who does. */
export function serviceLine(till: Till, draft: Draft, service: TillService): NewLine {
  const able = membersFor(till, service.id);
  const member =
    membersOn(draft).find(({ id }) => able.some((each) => each.id === id)) ??
    (able.length === 1 ? able[0] : null);
  return {
    ...PLAIN,
    kind: 'service',
    itemId: service.id,
    name: serviceName(service),
    ...pricedFor(till, service.id, service.price, member?.id),
    needsPrice: service.price_from,
    member: member ? { id: member.id, name: member.name } : null,
    visitId: draft.visitIds[0] ?? null,
  };
}

export function productLine(draft: Draft, { id, name, price }: Till['products'][number]): NewLine {
  return {
    ...PLAIN,
    kind: 'product',
    itemId: id,
    name,
    listPrice: price,
    price,
    member: membersOn(draft)[0] ?? null,
  };
}

export function packageLine(draft: Draft, offer: Till['packages'][number]): NewLine {
  const { id, name, price } = offer;
  const kind = offer.kind === 'wallet' ? 'wallet' : 'package';
  return { ...PLAIN, kind, itemId: id, name, listPrice: price, price, member: membersOn(draft)[0] ?? null };
}

/** Without a worth, the desk is asked for one. */
export function giftCardLine(worth = 0): NewLine {
  return {
    ...PLAIN,
    kind: 'gift_card',
    itemId: null,
    name: 'Gift card',
    listPrice: 0,
    price: worth,
    needsPrice: worth === 0,
    card: { recipient: '', months: 12 },
  };
}
