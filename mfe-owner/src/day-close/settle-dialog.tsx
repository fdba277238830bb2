import {
  type Bill,
  type ClientPackage,
  createSale,
  getBill,
  listClientPackages,
  type MoneyMethod,
  paths,
  sumOf,
  type Visit,
} from '@nikhaar/contract';
import {
  Button,
  Checkbox,
  Dialog,
  errorMessage,
  formatCount,
  formatDateTime,
  formatRupees,
  Muted,
  Notice,
  TextField,
  TextLink,
} from '@nikhaar/shared-ui';
import { Stack, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, isRefusal, UNREFRESHED, useWrite } from '@nikhaar/shared-ui/data';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { METHODS, methodName } from '../day-book/book';
import { Legend } from '../kit/layout';
import { replaceAt } from '../kit/lists';
import { Loaded } from '../kit/loaded';
import { typedRupees } from '../kit/typed-money';
import { coverable, orderedLines, sittingsLeft, sumLeftover } from './leftover-sums';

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

interface FormProps extends SettleProps {
  bill: Bill;
  /** The client's active ones. */
  packages: ClientPackage[];
  onRefused: () => void;
}

function SettleForm({ visit, bill, packages, onRefused, onClose }: FormProps): ReactNode {
  const write = useWrite();
  // A from-price starts empty, so that the least it can cost is never billed by a slip.
  const [typed, setTyped] = useState(
    visit.items.map(({ price, price_from }) => (price_from ? '' : String(price))),
  );
  const [wasTried, setTried] = useState(false);
  const [usesSitting, setUsesSitting] = useState(visit.items.map(() => true));
  const canCover = coverable(visit, packages);
  const lines = visit.items.map((item, at) => ({
    item,
    at,
    key: `${at} ${item.service_id}`,
    price: typedRupees(typed[at] ?? ''),
    isCovered: Boolean(canCover[at] && usesSitting[at]),
  }));
  const isPriced = lines.every(({ price, isCovered }) => isCovered || price !== undefined);
  const { total, saved, membership } = sumLeftover(lines, packages);
  const isUnderQuote = lines.some(({ item, price, isCovered }) => !isCovered && Number(price) < item.price);
  const inWallets = sumOf(packages.filter(({ kind }) => kind === 'wallet').map(({ left }) => left));
  const advance = bill.refundable;
  const toPay = total - advance;

  const sale = useMutation({
    mutationFn: (method: MoneyMethod) =>
      write(createSale, {
        params: { id: visit.salon_id },
        body: {
          appointment_ids: [visit.id],
          lines: orderedLines(lines),
          payments: toPay > 0 ? [{ method, amount: toPay }] : [],
        },
      }),
    // After a lost answer the form stays as it was, so that trying again repeats the same bill.
    onError: (error) => isRefusal(error) && onRefused(),
    onSuccess(issued) {
      toastDone({
        title: 'Settled',
        text: `Bill ${issued.number} for ${visit.client_name}: ${formatRupees(issued.total)}`,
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

  return (
    <Stack>
      <Muted>{formatDateTime(visit.date)}. The money goes into the book that is open now.</Muted>
      {lines
        .filter(({ at }) => canCover[at])
        .map(({ key, at, item, isCovered }) => (
          <Checkbox
            key={key}
            label={`Use a sitting for ${item.name}`}
            hint={`${formatCount(sittingsLeft(packages, item.service_id), 'sitting')} left`}
            checked={isCovered}
            onChange={({ target }) => setUsesSitting(replaceAt(usesSitting, at, target.checked))}
          />
        ))}
      {lines
        .filter(({ item, isCovered }) => item.price_from && !isCovered)
        .map(({ key, at, item, price }) => (
          <TextField
            key={key}
            label={`Price of ${item.name} (₹)`}
            hint={`Quoted from ${formatRupees(item.price)}`}
            error={wasTried && price === undefined ? 'Enter what it cost, in whole rupees' : undefined}
            inputMode="numeric"
            autoComplete="off"
            value={typed[at]}
            onChange={({ target }) => setTyped(replaceAt(typed, at, target.value))}
          />
        ))}
      <Amounts>
        {lines
          .filter(({ item, isCovered }) => !item.price_from || isCovered)
          .map(({ key, item, isCovered }) => (
            <Amount key={key} name={item.name} detail={item.staff_name} amount={isCovered ? 0 : item.price} />
          ))}
        {membership && saved > 0 && (
          <Amount
            name={membership.name}
            detail={`${membership.percent_off}% off${isUnderQuote ? ' the quote, in place of the lower price' : ''}`}
            amount={-saved}
          />
        )}
        {advance > 0 && <Amount name="Advance paid" amount={-advance} />}
        {isPriced && toPay >= 0 && <Amount name="To pay" amount={toPay} isTotal />}
      </Amounts>
      {bill.credit > 0 && (
        <Notice>
          This client has {formatRupees(bill.credit)} of referral credit, which the till can use.
        </Notice>
      )}
      {inWallets > 0 && toPay > 0 && (
        <Notice>This client has {formatRupees(inWallets)} in a wallet, which the till can use.</Notice>
      )}
      {sale.error && <Notice kind="error">{errorMessage(sale.error)}</Notice>}
      {ways()}
      <TextLink to={paths.newSale({ salon: visit.salon_id, visit: visit.id })}>
        Open the till for a discount, a split or a due
      </TextLink>
    </Stack>
  );
}

/** Bills a leftover visit as it was booked, with its client's sittings and membership, for one payment. */
export function SettleDialog({ visit, onClose }: SettleProps): ReactNode {
  const once = { ...UNREFRESHED, staleTime: 0 };
  const bill = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...once });
  // Only a customer's view of a visit leaves its client out.
  const client = { params: { id: visit.client_id as number } };
  const held = useQuery({ ...apiQuery(listClientPackages, client), ...once });
  // Another desk may have taken an advance or used the last sitting.
  const refetch = (): unknown => Promise.all([bill.refetch(), held.refetch()]);
  const data = bill.data &&
    held.data && { bill: bill.data, packages: held.data.filter(({ status }) => status === 'active') };
  return (
    <Dialog open title={`Settle ${visit.client_name}`} onClose={onClose}>
      <Loaded query={{ data, error: bill.error ?? held.error, refetch }}>
        {(facts) => <SettleForm visit={visit} {...facts} onRefused={refetch} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
