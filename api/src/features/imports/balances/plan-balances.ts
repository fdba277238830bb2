import {
  dayOf,
  formatRupees,
  type ImportError,
  type ImportedBalance,
  type ImportReport,
  type MovingInParts,
  readCode,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { OPENED_CARD_MONTHS } from '../../prepaid';
import { menuOf, refuseIfShut, type SalonRow } from '../../salon';
import type { Plan, Settings } from '../import-kind';
import { Holders, newAmong, shownOf } from '../moving-in/holders';
import { addedAfter, type Mark, overLimit, pairOff } from '../moving-in/marks';
import { Names } from '../moving-in/names';
import { byLine } from '../report';
import { codesAt, type Held, heldAt, importedBefore } from './earlier-balances';
import type { BalanceLine } from './read-balance';
import { type PlannedBalance, storeBalances } from './store-balances';
import { totalsOf } from './totals';

/** Why a line adds nothing. `can_add` is for a likeness, which the owner may overrule. */
interface Known {
  remark: string | null;
  can_add: boolean;
}

const shownAmount = ({ kind }: BalanceLine, amount: number): string =>
  kind === 'sittings' || kind === 'membership' ? String(amount) : formatRupees(amount);

function knownBy(line: BalanceLine, mark: Mark): Known {
  if (!mark.record_id) return { remark: 'The client had the like of this already', can_add: true };
  const remark =
    mark.amount === line.balance
      ? null
      : `It was imported as ${shownAmount(line, mark.amount)}, and stays as it is`;
  return { remark, can_add: mark.line_hash !== line.line_hash && !line.code };
}

function rowOf({ line, holder, service, relatives }: PlannedBalance, known?: Known): ImportedBalance {
  const { kind, balance, paid, percent_off, code, expires_on } = line;
  const unshared = line.shared_with.length - relatives.length;
  const remarks = known
    ? [known.remark]
    : [
        line.remark,
        kind === 'gift_card' && !expires_on && `It has no last day, and gets ${OPENED_CARD_MONTHS} months`,
        relatives.length > 0 && `Shared with ${relatives.map(({ name }) => name).join(', ')}`,
        unshared > 0 && `Not shared with ${unshared} whom the client list does not have`,
      ];
  return {
    ...{ line: line.line, part: line.part, kind, balance, paid, percent_off, code, expires_on },
    ...shownOf(line, holder),
    package: line.package,
    service: service?.name ?? line.service,
    known: known !== undefined,
    can_add: known?.can_add ?? false,
    remark: remarks.filter(Boolean).join('. ') || null,
  };
}

/** Pairs lines with what their clients hold: the same amount, or else anything of the kind that was imported. */
function likeHeld(planned: PlannedBalance[], held: Held[]): Map<PlannedBalance, Held> {
  const ofLine = ({ line, holder, service }: PlannedBalance): string =>
    `${holder?.id} ${line.kind} ${service?.id ?? null}`;
  const ofHeld = ({ client_id, kind, service_id }: Held): string => `${client_id} ${kind} ${service_id}`;
  const pairs = new Map<PlannedBalance, Held>();
  pairOff(
    pairs,
    [planned, (each) => `${ofLine(each)} ${each.line.balance}`],
    [held, (each) => `${ofHeld(each)} ${each.amount}`],
  );
  pairOff(pairs, [planned, ofLine], [held.filter(({ isImported }) => isImported), ofHeld]);
  return pairs;
}

function repeatedCode({ line, part, name, code }: BalanceLine, first: BalanceLine): ImportError {
  const message = `Line ${first.line} has this code too, and a code can be only one card's`;
  return { line, part, message, fields: ['code'], values: { name, code: code ?? '' } };
}

export async function planBalances(
  db: Knex,
  salon: SalonRow,
  read: ImportReport<BalanceLine>,
  settings: Settings,
  lastId = Number.POSITIVE_INFINITY,
): Promise<Plan<ImportedBalance, MovingInParts>> {
  refuseIfShut(salon);
  const errors = overLimit(read.rows.length, 'balances');
  const lines = errors.length > 0 ? [] : read.rows;
  const marks = await importedBefore(db, salon.id, lines);
  const codes = await codesAt(db, salon.id);
  const names = new Names(await menuOf(db, salon.id), [], settings);
  const holders = await Holders.at(db, salon, settings);
  const further = new Set(settings.add_anyway?.map(({ line, part }) => `${line} ${part}`));
  const isFurther = ({ line, part }: BalanceLine): boolean => further.has(`${line} ${part}`);
  const firsts = new Map<string, BalanceLine>();

  function knownOf(line: BalanceLine, first: BalanceLine | undefined): Known | undefined {
    const mark = marks.get(line);
    if (line.code && codes.has(readCode(line.code)) && !mark?.record_id)
      return { remark: 'A gift card here has this code', can_add: false };
    if (mark) return knownBy(line, mark);
    return first && { remark: `The same as line ${first.line}`, can_add: !line.code };
  }

  const rows: ImportedBalance[] = [];
  const planned: PlannedBalance[] = [];
  for await (const batch of inTurns(lines, 100)) {
    for (const line of batch) {
      const identity = line.code ? readCode(line.code) : line.line_hash;
      const first = firsts.get(identity);
      if (!first) firsts.set(identity, line);
      const known = knownOf(line, first);
      if (first && first.line_hash !== line.line_hash) errors.push(repeatedCode(line, first));
      else if (known && !(known.can_add && isFurther(line))) rows.push(rowOf({ line, relatives: [] }, known));
      else {
        const holder = line.kind === 'gift_card' ? undefined : holders.of(line);
        // "4 haircuts" are sittings of Haircut.
        const service = line.service
          ? (names.onMenu(line.service) ??
            names.onMenu(line.service.replace(/s$/i, '')) ??
            names.service(line.service, line.line))
          : undefined;
        const relatives = line.shared_with.flatMap((whose) => holders.stored(whose) ?? []);
        if (service || !line.service) planned.push({ line, holder, service, relatives });
      }
    }
  }

  const taken = new Set(
    [...marks.values()].map(({ kind, record_id }) => record_id && `${kind} ${record_id}`),
  );
  const free = (await heldAt(db, salon.id)).filter(({ kind, id }) => !taken.has(`${kind} ${id}`));
  const alike = likeHeld(
    planned.filter(({ line }) => !isFurther(line)),
    free,
  );
  const added = planned.filter((each) => !alike.has(each));
  for (const each of planned) {
    const held = alike.get(each);
    const remark = held && `The client has one of ${shownAmount(each.line, held.amount)} already`;
    rows.push(rowOf(each, remark ? { remark, can_add: true } : undefined));
  }
  rows.sort((a, b) => a.line - b.line || a.part - b.part);

  const { errors: unanswered, skipped, ...questions } = names.report();
  const newClients = newAmong(added.map(({ holder }) => holder)).length;
  const present = [...alike.keys()].map(({ line }) => line);
  return {
    report: {
      ...{ ...read, ...questions, rows, namesakes: holders.namesakes },
      totals: totalsOf(rows, newClients, dayOf(settings.now)),
      errors: byLine(read.errors, errors, unanswered),
      skipped: byLine(read.skipped, skipped),
      new_count: added.length + addedAfter(marks.values(), lastId),
    },
    store: (trx, now, userId) => storeBalances(trx, { salon, added, present }, now, userId),
  };
}
