import * as z from 'zod/mini';
import { defineCall } from '../call';

const balance = z.object({
  salon: z.object({ id: z.int(), name: z.string() }),
  due: z.int(),
  wallet: z.int(),
  packages: z.array(
    z.object({
      id: z.int(),
      kind: z.string(),
      name: z.string(),
      left: z.int(),
      expires_on: z.nullable(z.string()),
    }),
  ),
});
export type OwnBalance = z.output<typeof balance>;

export const listMyBalances = defineCall({
  method: 'GET',
  path: '/api/user/balances',
  summary: "The dues, wallets and packages that salons keep under the user's verified number",
  access: ['customer'],
  reads: ['clients', 'packages', 'sales', 'visits'],
  output: z.array(balance),
});
