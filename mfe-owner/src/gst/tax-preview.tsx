import { dayOf, listServices, type TaxSettings, withTax } from '@nikhaar/contract';
import { formatPrice, Muted } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FigureTable } from '../kit/figure-table';
import { Loaded } from '../kit/loaded';

/** The menu's prices as they would be with tax added. */
export function TaxPreview({ salonId, settings }: { salonId: number; settings: TaxSettings }): ReactNode {
  const query = useQuery(apiQuery(listServices, { params: { id: salonId } }));
  const today = dayOf(Date.now());
  const rateOf = (id: number): number =>
    settings.rates.find(({ service_id, date }) => service_id === id && date <= today)?.gst_rate ??
    settings.service_rate;

  return (
    <Loaded query={query}>
      {(menu) =>
        menu.length === 0 ? (
          <Muted>The menu has no services yet.</Muted>
        ) : (
          <FigureTable aria-label="Prices with GST added">
            <thead>
              <tr>
                <th>Service</th>
                <th>Today</th>
                <th>With GST</th>
              </tr>
            </thead>
            <tbody>
              {menu.map(({ id, name, price, price_from }) => (
                <tr key={id}>
                  <td>{name}</td>
                  <td>{formatPrice(price, price_from)}</td>
                  <td>{formatPrice(withTax(price, rateOf(id)), price_from)}</td>
                </tr>
              ))}
            </tbody>
          </FigureTable>
        )
      }
    </Loaded>
  );
}
