import { DAY_MS, dayOf, type Till } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { packagesOnSale, presentPackages } from '../../packages';
import { productsOf } from '../../products';
import { isPremium, menuOf, type SalonRow, teamOf } from '../../salon';
import { registrationOf, serviceRatesOn } from '../../tax';

const RECENT_MS = 90 * DAY_MS;

export async function tillOf(db: Knex, salon: SalonRow, now: number): Promise<Till> {
  const today = dayOf(now);
  const { scheme, gstin } = await registrationOf(db, salon.id);
  const rateOf = await serviceRatesOn(db, salon.id, today);
  const charged = (rate: number): number | null => (scheme === 'regular' ? rate : null);
  const counts: { service_id: number | null; product_id: number | null; sold: number }[] = await db(
    'sale_lines',
  )
    .select('service_id', 'product_id')
    .sum({ sold: 'quantity' })
    .where('salon_id', salon.id)
    .where('created_at', '>', now - RECENT_MS)
    .groupBy('service_id', 'product_id');

  function mostSoldFirst<Thing extends { id: number }>(
    things: Thing[],
    key: 'service_id' | 'product_id',
  ): (Thing & { sold: number })[] {
    const sold = new Map(counts.map((count) => [count[key], count.sold]));
    return things
      .map((thing) => ({ ...thing, sold: sold.get(thing.id) ?? 0 }))
      .sort((a, b) => b.sold - a.sold);
  }
  const services = await menuOf(db, salon.id);
  const products = await productsOf(db, salon.id).orderBy('id');
  return {
    scheme,
    gstin: scheme === 'none' ? null : gstin,
    upi_id: salon.upi_id,
    can_sell_gift_cards: isPremium(salon, now),
    services: mostSoldFirst(
      services.map((each) => ({ ...each, gst_rate: charged(rateOf(each).gst_rate) })),
      'service_id',
    ),
    products: mostSoldFirst(
      products.map((each) => ({ ...each, gst_rate: charged(each.rateOn(today)) })),
      'product_id',
    ),
    packages: (await presentPackages(db, await packagesOnSale(db, salon.id))).map((each) => ({
      ...each,
      gst_rate:
        each.kind === 'wallet'
          ? null
          : charged(rateOf(services.find(({ id }) => id === each.service_id)).gst_rate),
    })),
    members: await teamOf(db, salon.id),
  };
}
