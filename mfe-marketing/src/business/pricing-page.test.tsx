import { find, follow, see, seeQuery, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { open } = usePages(routes, { OPERATOR_UPI_ID: 'operator@examplebank' });

it('prices Premium, promises no SMS where none can be sent, and leads through sign-in to billing', async () => {
  await open('/business/pricing');
  await see('₹1,499');
  await see('Gift cards');
  expect(await find('main')).not.toHaveTextContent('SMS');
  await follow('Get Premium');
  await seeQuery({ role: 'salon_owner', redirect: '/dashboard/billing' });
});
