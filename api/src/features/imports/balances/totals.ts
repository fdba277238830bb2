import {
  BALANCE_KINDS,
  type BalanceKind,
  type Day,
  type ImportedBalance,
  type MovingInParts,
  sumOf,
} from '@nikhaar/contract';

type Total = MovingInParts['totals'][number];

const LABELS: Record<BalanceKind, string> = {
  wallet: 'Wallets',
  sittings: 'Sittings left',
  membership: 'Memberships',
  due: 'Dues',
  gift_card: 'Gift cards',
};

function totalOf(label: string, kind: BalanceKind, rows: ImportedBalance[]): Total {
  const sum = sumOf(rows.map(({ balance }) => balance));
  return kind === 'sittings' || kind === 'membership'
    ? { label, count: sum, amount: null }
    : { label, count: rows.length, amount: sum };
}

/** Each kind as the whole file has it, and then the parts of that which will not be usable or are not added. */
export function totalsOf(rows: ImportedBalance[], newClients: number, today: Day): Total[] {
  const ofKinds = BALANCE_KINDS.flatMap((kind) => {
    const own = rows.filter((row) => row.kind === kind);
    return [
      totalOf(LABELS[kind], kind, own),
      totalOf(
        `${LABELS[kind]}: of these, expired`,
        kind,
        own.filter(({ expires_on }) => expires_on && expires_on < today),
      ),
      totalOf(
        `${LABELS[kind]}: of these, not added again`,
        kind,
        own.filter(({ known }) => known),
      ),
    ];
  });
  return [...ofKinds, { label: 'New clients', count: newClients, amount: null }].filter(
    ({ count }) => count > 0,
  );
}
