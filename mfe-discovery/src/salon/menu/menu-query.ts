import { listServices } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';

/** An owner who opens their own page sees the prices that customers do. */
export const menuQuery = (id: number): ReturnType<typeof apiQuery<typeof listServices>> =>
  apiQuery(listServices, { params: { id }, query: { as: 'customer' } });
