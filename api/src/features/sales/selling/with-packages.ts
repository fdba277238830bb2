// What a bill sells of packages and takes from them. The caller holds the salon's lock, so two desks never share a sitting.
import {
  bestMembership,
  type Day,
  type Draw,
  drawOn,
  formatRupees,
  type PackageOnBill,
  sumOf,
  taxWithin,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import {
  activeOn,
  type ClientPackageRow,
  type EntrySource,
  enter,
  issuePackage,
  packagesOf,
  packageToIssue,
} from '../../packages';
import type { DrawnLine } from './draw-up';
import type { PlannedSale } from './issue-sale';
import type { PlannedLine } from './plan-lines';

export interface PackagePlan {
  /** By line: the package that it sells, which is not stored yet, and those that its client can use. */
  sold: (ClientPackageRow | undefined)[];
  usable: ClientPackageRow[][];
  /** With what a membership offers on each. */
  lines: PlannedLine[];
  wallets: Draw<ClientPackageRow>[];
  bonus: number;
}

function drawOnWallets(
  { payments, client }: PlannedSale,
  usable: ClientPackageRow[],
): PackagePlan['wallets'] {
  const offered = payments.filter(({ method }) => method === 'wallet');
  if (offered.length > 0 && !client) throw invalid('client_id', 'Choose the client whose wallet pays');
  const draws = drawOn(
    usable.filter(({ kind }) => kind === 'wallet'),
    totalOf(offered),
  );
  const held = totalOf(draws);
  if (held < totalOf(offered)) {
    const has = held ? `only ${formatRupees(held)} in their wallet` : 'no wallet to pay from';
    throw conflict('package_short', `${client?.name} has ${has}`, offered[0]?.field);
  }
  return draws;
}

/** A service draws on the packages of whoever had it, and a wallet is the payer's. It stores nothing. */
export async function planPackages(trx: Knex, plan: PlannedSale, today: Day): Promise<PackagePlan> {
  const { client, visits, lines } = plan;
  if (!client && lines.some(({ sells, sittingsField }) => sells || sittingsField)) {
    throw invalid('client_id', 'Choose the client whose package it is');
  }
  const sold = lines.map(({ sells }) =>
    sells && client ? packageToIssue(sells, client.id, today) : undefined,
  );

  // Relatives who share a package get the same row, so that each use sees those before it.
  const rows = new Map<number, ClientPackageRow>();
  const byClient = new Map<number | undefined, ClientPackageRow[]>();
  for (const id of new Set([...(client ? [client.id] : []), ...visits.map(({ client_id }) => client_id)])) {
    const own = await activeOn(packagesOf(trx, id), today);
    for (const row of own) if (!rows.has(row.id)) rows.set(row.id, row);
    const bought = id === client?.id ? sold : [];
    byClient.set(
      id,
      [...own.map((row) => rows.get(row.id)), ...bought].flatMap((row) => row ?? []),
    );
  }

  const usable = lines.map(({ kind, appointment_id }) => {
    const whose = visits.find(({ id }) => id === appointment_id)?.client_id ?? client?.id;
    return (kind === 'service' && byClient.get(whose)) || [];
  });
  const wallets = drawOnWallets(plan, byClient.get(client?.id) ?? []);
  return {
    sold,
    usable,
    lines: lines.map((line, at) => ({
      ...line,
      memberPercent: plan.atQuotedPrices ? null : bestMembership(usable[at] ?? [])?.percent_off,
    })),
    wallets,
    bonus: sumOf(wallets.map(({ amount, worth }) => amount - worth)),
  };
}

function drawSittings(usable: ClientPackageRow[], line: DrawnLine, field?: string): Draw<ClientPackageRow>[] {
  const draws = drawOn(
    usable.filter(({ service_id }) => service_id === line.service_id),
    line.quantity,
  );
  const held = totalOf(draws);
  if (held < line.quantity) {
    const left = held ? `only ${held} ${held === 1 ? 'sitting' : 'sittings'}` : 'no sitting';
    throw conflict('package_short', `This client has ${left} of ${line.name} left`, field);
  }
  return draws;
}

/** Issues what is sold, takes what is used and fills those in on `lines`. Returns what the bill prints of them. */
export async function storePackages(
  trx: Knex,
  plan: PackagePlan,
  lines: DrawnLine[],
  source: EntrySource,
): Promise<PackageOnBill[]> {
  const used = new Map<ClientPackageRow, number>();
  async function take(draws: Draw<ClientPackageRow>[], position: number | null): Promise<void> {
    for (const { from, amount, worth } of draws) {
      await enter(trx, from, { kind: 'used', amount: -amount, worth: -worth, position }, source);
      used.set(from, (used.get(from) ?? 0) + (amount || worth));
    }
  }

  for (const line of lines) {
    const held = plan.sold[line.position];
    if (!held) continue;
    await issuePackage(trx, held, line.total, source);
    line.client_package_id = held.id;
    used.set(held, 0);
  }
  for (const line of lines) {
    const { position, cover } = line;
    const usable = plan.usable[position] ?? [];
    const membership = cover === 'membership' && bestMembership(usable);
    if (membership) await take([{ from: membership, amount: 0, worth: line.discount }], position);
    if (cover !== 'sittings') continue;
    const draws = drawSittings(usable, line, plan.lines[position]?.sittingsField);
    await take(draws, position);
    line.sitting_paise = taxWithin(sumOf(draws.map(({ worth }) => worth)), line.gst_rate ?? 0).taxable_paise;
  }
  await take(plan.wallets, null);
  return [...used].map(([{ id, kind, name, remaining, expires_on }, amount]) => ({
    id,
    kind,
    name,
    used: amount,
    left: remaining,
    expires_on,
  }));
}
