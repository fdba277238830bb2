import { expect, test } from 'vitest';
import { CALLS, callNameOf, TABLE } from '../testing/call-table';
import { ok } from '../testing/caller';
import { useRazorpay } from '../testing/deposits';
import { openMarketplace, PRIVATE } from '../testing/marketplace';
import { paid, tillAt } from '../testing/open-till';
import { rawAnswer } from '../testing/raw-answer';
import { takeSnapshot } from '../testing/snapshot';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ RATE_LIMITS: 'off' });
useRazorpay(api);

/** Typed wherever the desk or a client can type. */
const PHONES = {
  account: PRIVATE.phone,
  clientName: '98111 00001',
  forName: '98111-00002',
  visitNote: '+91 98111 00003',
  clientNote: '९८१११ ००००४',
  datedNote: '98111.00007',
  blockNote: '981 110 0005',
  advanceNote: '9811100006',
};
/** Another member's. */
const MONEY = {
  salary: PRIVATE.salary,
  rate: PRIVATE.commission,
  price: '76543',
  commission: '2901745',
  tip: '54329',
  advance: '43217',
};

async function plant({ salon, people: { owner }, member, spareMember, client, visit, block }) {
  const till = tillAt(api, salon);
  await ok(owner.put(`/api/clients/${client.id}`, { notes: `Sister: ${PHONES.clientNote}` }));
  await ok(owner.post(`/api/clients/${client.id}/notes`, { text: `Call ${PHONES.datedNote}` }));
  await api
    .db('appointments')
    .where('id', visit.id)
    .update({
      client_name: `Zoya ${PHONES.clientName}`,
      for_name: `Ammi ${PHONES.forName}`,
      note: `Ring ${PHONES.visitNote}`,
    });
  await api.db('time_off').where('id', block.id).update({ note: PHONES.blockNote });
  await ok(till.enter('salary_advance', 100, { staff_id: member.id, note: `UPI ${PHONES.advanceNote}` }));

  // One bill holds the work of both members.
  const service_id = salon.haircut.id;
  const price = Number(MONEY.price);
  const lines = [
    { service_id, staff_id: member.id },
    { service_id, staff_id: spareMember.id, price },
  ];
  const tips = [{ method: 'upi', amount: Number(MONEY.tip), staff_id: spareMember.id }];
  await ok(till.sell({ client_id: client.id, lines, tips, ...paid('upi', price + 500) }));
  await ok(till.enter('salary_advance', Number(MONEY.advance), { staff_id: spareMember.id }));
}

const squeeze = (text) => text.replace(/[ +-]/g, '');
/** A figure inside a longer token or number is chance. One in paise is not. */
const holds = (text, figure) =>
  new RegExp(`(?<!\\w)${String(figure).replace('.', '\\.')}(00)?(?!\\w)`).test(text);
const foundIn = (text) => [
  ...Object.keys(PHONES).filter((name) => squeeze(text).includes(squeeze(PHONES[name]))),
  ...Object.keys(MONEY).filter((name) => holds(text, MONEY[name])),
];

test("no answer to a stylist holds a client's phone number or another member's money", {
  timeout: 120_000,
}, async () => {
  const marketplace = await openMarketplace(api);
  await plant(marketplace);
  const { owner, stylist, stylistOnSalonAccount } = marketplace.people;
  const restore = await takeSnapshot(api.db);
  const theirs = { ...marketplace, member: marketplace.spareMember };
  const shownToOwner = new Set();

  for (const [row, [, inputFor]] of Object.entries(TABLE)) {
    const call = CALLS[callNameOf(row)];
    // A feed opens to whoever holds its link, and no call gives a stylist that.
    if (row === 'readCalendarFeed') continue;
    const inputs = [inputFor?.(marketplace), inputFor?.(theirs)];
    for (const input of new Map(inputs.map((each) => [JSON.stringify(each), each])).values()) {
      for (const person of [stylist, stylistOnSalonAccount]) {
        const { status, text } = await rawAnswer(api, person, call, input);
        expect.soft(foundIn(text), row).toEqual([]);
        if (call.method !== 'GET' && status < 400) await restore();
      }
      if (call.method !== 'GET') continue;
      for (const name of foundIn((await rawAnswer(api, owner, call, input)).text)) shownToOwner.add(name);
    }
  }

  // The same search finds all of it in the answers to the owner.
  expect([...shownToOwner].sort()).toEqual(Object.keys({ ...PHONES, ...MONEY }).sort());
});
