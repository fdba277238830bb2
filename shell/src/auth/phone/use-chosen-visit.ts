import {
  getDepositQuote,
  getSalon,
  instantAt,
  listServices,
  minutesOf,
  type Salon,
  type Service,
  sumOf,
} from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';

/** What somebody picked before they were asked to sign in. */
export interface ChosenVisit {
  salon: Salon;
  services: Service[];
  total: number;
  startsAt: number | undefined;
  /** Undefined until it is known. */
  deposit: number | undefined;
}

/** Reads an address made by `paths.book`. Undefined while it loads, and null when there is nothing to show. */
export function useChosenVisit(address = ''): ChosenVisit | null | undefined {
  const [, id = '', search] = /^\/book\/(\d+)(?:\?([^#]*))?/.exec(address) ?? [];
  const query = new URLSearchParams(search);
  const params = { id };
  const { data: salon, isError: hasNoSalon } = useQuery({
    ...apiQuery(getSalon, { params }),
    enabled: id !== '',
  });
  const { data: menu, isError: hasNoMenu } = useQuery({
    ...apiQuery(listServices, { params }),
    enabled: id !== '',
  });
  const wanted = [...new Set(query.get('service')?.split(','))];
  const services = wanted.flatMap((each) => menu?.find((service) => String(service.id) === each) ?? []);
  const deposit = useQuery({
    ...apiQuery(getDepositQuote, { params, query: { service_id: services.map((service) => service.id) } }),
    enabled: services.length > 0,
  }).data?.amount;
  if (!salon || !menu) return !id || hasNoSalon || hasNoMenu ? null : undefined;

  const [, day, clock] =
    /^(\d{4}-\d\d-\d\d) (\d\d:\d\d)$/.exec(`${query.get('date')} ${query.get('time')}`) ?? [];
  const startsAt = (day && clock && instantAt(day, minutesOf(clock))) || undefined;
  return { salon, services, total: sumOf(services.map(({ price }) => price)), startsAt, deposit };
}
