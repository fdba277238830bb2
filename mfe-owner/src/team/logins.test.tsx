import { WITHHELD } from '@nikhaar/contract';
import {
  field,
  fill,
  find,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  seeNo,
  stylistFor,
  tick,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openTill(api);
  api.setTime(WEDNESDAY, '11:20');
});

async function narrowedDesk(rights) {
  const { desk } = await till.deskLogin();
  const [login] = await till.read(`salons/${till.id}/desk-logins`);
  await ok(till.owner.put(`/api/desk-logins/${login.id}/rights`, rights));
  return desk;
}

it("makes a link to a member's login", async () => {
  await open('/dashboard/team', till.owner);
  await press('Invite: Meher');
  const link = new URL((await field('Invitation link')).value);
  const token = link.searchParams.get('redirect').replace('/my-day/join/', '');
  expect(await ok((await api.signIn('customer')).post(`/api/stylist-links/${token}`))).toMatchObject({
    staff_name: 'Meher',
  });
});

it("ends a member's login", async () => {
  const stylist = await stylistFor(api, till);
  await open('/dashboard/team', till.owner);
  await press('End Login: Meher');
  await press('End Login');
  await seeIn('region', "Stylists' logins", 'No login');
  expect(await ok(stylist.get('/api/stylist/salons'))).toEqual([]);
});

it("narrows a desk login's rights", async () => {
  await till.deskLogin();
  await open('/dashboard/team', till.owner);
  await press(/^Rights of/);
  await tick('Can give refunds');
  await fill('Largest discount (%)', '10%');
  await press('Save Rights');
  await seeIn('region', 'Desk logins', 'No refunds · Discounts up to 10%');
});

it("explains on a bill's page what the desk may not do", async () => {
  const sale = await ok(till.sell({ lines: [till.cut()], ...paid('cash', 500) }));
  await open(`/dashboard/sales/${sale.id}`, await narrowedDesk({ may_refund: false, may_undo: false }));
  await see(WITHHELD.may_refund);
  await see(WITHHELD.may_undo);
  await seeNo('button', /^(Refund|Undo)$/);
});

it('holds a bill at the till until its discount is within the limit', async () => {
  const visit = await ok(till.walkIn('11:00'));
  await open(`/dashboard/sale?visit=${visit.id}`, await narrowedDesk({ max_discount_percent: 10 }));
  const discount = async (rupees) => {
    await press(/^Haircut.*with Meher/);
    await fill('Discount', rupees);
    await press('Done');
  };
  await discount('51');
  await see(/at most 10% off/);
  expect(await find('button', 'Cash')).toBeDisabled();
  await discount('50');
  await press('Cash');
  await find('button', 'Send Bill');
});
