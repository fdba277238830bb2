import { formatRupees } from '@nikhaar/contract';
import { msg, type Translator, translatorOf } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import { NOTE } from '../../platform/outbox/payloads';
import type { VisitRow } from '../visits';

export function factsOf(
  { items, ...visit }: VisitRow,
  t: Translator = translatorOf('en'),
): NonNullable<Email['facts']> {
  const isFrom = items.some((item) => item.price_from);
  const price = formatRupees(visit.total_price);
  const facts: Email['facts'] = [
    [msg('When'), `${t.dateTime(visit.starts_at)} IST`],
    [msg('For'), visit.client_name],
    [
      msg('Services'),
      items
        .map((item) => t('{service} with {member}', { service: item.name, member: item.staff_name }))
        .join('\n'),
    ],
    [msg('Total'), isFrom ? t('from {price}', { price }) : price],
  ];
  return visit.note ? [...facts, [NOTE, visit.note]] : facts;
}
