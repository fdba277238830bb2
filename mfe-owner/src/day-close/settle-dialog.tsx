import {
  type Bill,
  createSale,
  getBill,
  type MoneyMethod,
  paths,
  sumOf,
  type Visit,
} from '@nikhaar/contract';
import {
  Button,
  Dialog,
  errorMessage,
  formatDateTime,
  formatRupees,
  Muted,
  Notice,
  TextField,
  TextLink,
} from '@nikhaar/shared-ui';
import { Stack, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, UNREFRESHED, useWrite } from '@nikhaar/shared-ui/data';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { METHODS, methodName } from '../day-book/book';
import { Legend } from '../kit/layout';
import { replaceAt } from '../kit/lists';
import { Loaded } from '../kit/loaded';
import { typedRupees } from '../kit/typed-money';

const Methods = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;

  button {
    padding-inline: 0;
  }
`;

interface SettleProps {
  visit: Visit;
  onClose: () => void;
}

function SettleForm({ visit, bill, onClose }: SettleProps & { bill: Bill }): ReactNode {
  const write = useWrite();
  // A from-price starts empty, so that the least it can cost is never billed by a slip.
  const [typed, setTyped] = useState(
    visit.items.map(({ price, price_from }) => (price_from ? '' : String(price))),
  );
  const [wasTried, setTried] = useState(false);
  const prices = typed.map(typedRupees);
  const isPriced = !prices.includes(undefined);
  const advance = bill.refundable;
  const toPay = sumOf(prices.map((price) => price ?? 0)) - advance;

  const sale = useMutation({
    mutationFn: (method: MoneyMethod) =>
      write(createSale, {
        params: { id: visit.salon_id },
        body: {
          appointment_ids: [visit.id],
          lines: visit.price_from
            ? visit.items.map(({ service_id, staff_id }, at) => ({ service_id, staff_id, price: prices[at] }))
            : [],
          payments: toPay > 0 ? [{ method, amount: toPay }] : [],
        },
      }),
    onSuccess({ number, total }) {
      toastDone({
        title: 'Settled',
        text: `Bill ${number} for ${visit.client_name}: ${formatRupees(total)}`,
      });
      onClose();
    },
  });

  function pay(method: MoneyMethod): void {
    setTried(true);
    if (isPriced) sale.mutate(method);
  }

  function ways(): ReactNode {
    if (isPriced && toPay < 0)
      return (
        <Notice kind="warning">
          The advance is {formatRupees(-toPay)} more than the bill. Settle this one in the till.
        </Notice>
      );
    if (isPriced && toPay === 0)
      return (
        <Button size="large" busy={sale.isPending} onClick={() => pay('cash')}>
          Complete, Nothing to Pay
        </Button>
      );
    return (
      <fieldset disabled={sale.isPending}>
        <Legend>How was it paid?</Legend>
        <Methods>
          {METHODS.map((method) => (
            <Button
              key={method}
              size="large"
              busy={sale.isPending && sale.variables === method}
              onClick={() => pay(method)}
            >
              {methodName(method)}
            </Button>
          ))}
        </Methods>
      </fieldset>
    );
  }

  const lines = visit.items.map((item, at) => ({ ...item, at, key: `${at} ${item.service_id}` }));
  return (
    <Stack>
      <Muted>{formatDateTime(visit.date)}. The money goes into the book that is open now.</Muted>
      {lines
        .filter(({ price_from }) => price_from)
        .map(({ key, at, name, price }) => (
          <TextField
            key={key}
            label={`Price of ${name} (₹)`}
            hint={`Quoted from ${formatRupees(price)}`}
            error={wasTried && prices[at] === undefined ? 'Enter what it cost, in whole rupees' : undefined}
            inputMode="numeric"
            autoComplete="off"
            value={typed[at]}
            onChange={({ target }) => setTyped(replaceAt(typed, at, target.value))}
          />
        ))}
      <Amounts>
        {lines
          .filter(({ price_from }) => !price_from)
          .map(({ key, name, staff_name, price }) => (
            <Amount key={key} name={name} detail={staff_name} amount={price} />
          ))}
        {advance > 0 && <Amount name="Advance paid" amount={-advance} />}
        {isPriced && toPay >= 0 && <Amount name="To pay" amount={toPay} isTotal />}
      </Amounts>
      {bill.credit > 0 && (
        <Notice>
          This client has {formatRupees(bill.credit)} of referral credit, which the till can use.
        </Notice>
      )}
      {sale.error && <Notice kind="error">{errorMessage(sale.error)}</Notice>}
      {ways()}
      <TextLink to={paths.newSale({ salon: visit.salon_id, visit: visit.id })}>
        Open the till for a discount, a split or a due
      </TextLink>
    </Stack>
  );
}

/** Bills a leftover visit as it was booked, for one payment. */
export function SettleDialog({ visit, onClose }: SettleProps): ReactNode {
  const bill = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...UNREFRESHED, staleTime: 0 });
  return (
    <Dialog open title={`Settle ${visit.client_name}`} onClose={onClose}>
      <Loaded query={bill}>{(data) => <SettleForm visit={visit} bill={data} onClose={onClose} />}</Loaded>
    </Dialog>
  );
}
