import { ok, openSalon, press, see, select, usePages } from '@nikhaar/shell/testing';
import { it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes, {
  OPERATOR_GSTIN: '27AAPFU0939F1ZV',
  OPERATOR_LEGAL_NAME: 'Example Software LLP',
  OPERATOR_ADDRESS: '1 Station Road, Pune 411001',
});

it('asks an unregistered salon for its state, and shows the tax invoice once it is paid', async () => {
  const { id, owner, admin } = await openSalon(api);
  const invoice = await ok(owner.post(`/api/salons/${id}/invoices`));
  await open('/dashboard/billing', owner);
  await select('Your salon’s state', 'Delhi');
  await see('State saved');

  await ok(admin.put(`/api/admin/invoices/${invoice.id}/payment`));
  await open('/dashboard/billing', owner);
  await press('Tax Invoice PRM/29-30/00001');
  await see('GSTIN 27AAPFU0939F1ZV');
  await see('Place of supply: 07-Delhi');
  await see('IGST at 18%₹228.66');
});
