// Razorpay is only ever called between transactions, which may run twice.
import { addressOf, formatDateTime, HOUR_MS, MINUTE_MS, returnFromRazorpay } from '@nikhaar/contract';
import type { Scope } from '../../../platform/http/handle';
import { originOf } from '../../../platform/http/origin';
import { conflict } from '../../../platform/http/refusals';
import { systemActor } from '../../identity';
import { HOLD_MS } from '../ask';
import { addClaim } from '../claims';
import { DepositPaymentRow, DepositRow } from '../deposit-rows';
import { BATCH, forEachDue, type Job, takeTurn } from '../due-work';
import { changeDeposit, loadDeposit } from '../load';
import { canPayOnline } from '../present';
import { type Captured, receiveFromGateway } from '../receive';
import { razorpayAway } from './away';
import { cancelLink, createLink, fetchLink, findLink, type Gateway, GatewayError, type Link } from './client';
import { gatewayOf } from './keys';

const POLL_MS = 30_000;
/** For a link whose hold is over, while Razorpay does not answer. */
const SLOW_POLL_MS = 5 * MINUTE_MS;
/** Razorpay refuses an expiry that is under 15 minutes away. */
const SHORTEST_LIFE_MS = 16 * MINUTE_MS;
/** After this, a request for a link is no longer under way. */
const MADE_WITHIN_MS = MINUTE_MS;
const GIVE_UP_AFTER_MS = 24 * HOUR_MS;

export function capturedOn({ payments }: Link): Captured | undefined {
  const payment = payments?.find(({ status }) => status === 'captured');
  return payment && { id: payment.payment_id, method: payment.method };
}

/** The address of the deposit's one link, which is made when the customer first asks for it. */
export async function openLink(scope: Scope, deposit: DepositRow): Promise<string> {
  const { db, config, log, now } = scope;
  const gateway = canPayOnline(deposit) && (await gatewayOf(db, config, deposit.salon_id));
  if (!gateway) throw conflict('not_payable', 'This deposit can no longer be paid online');
  if (deposit.link_url) return deposit.link_url;

  // Noted first, so that a link is found and closed even if its reply is lost or this process dies.
  await deposit.$query(db).patch({ link_asked_at: now, check_at: now + POLL_MS });
  const [{ salon, starts_at }] = (await loadDeposit(db, deposit.id)).visits;
  const link = await createLink(gateway, {
    reference: deposit.code,
    rupees: deposit.amount,
    description: `Deposit for ${salon.name}, ${formatDateTime(starts_at)}`,
    expiresAt: Math.max(deposit.due_at ?? 0, now + SHORTEST_LIFE_MS),
    returnUrl:
      originOf(scope) + addressOf(returnFromRazorpay, { params: { token: deposit.token as string } }),
  }).catch(async (err: unknown) => {
    // A second tap is refused for its repeated reference, and a lost reply may hide a link too.
    const made = await findLink(gateway, deposit.code).catch(() => undefined);
    if (made) return made;
    log.warn({ err, salon: salon.id }, 'Razorpay made no link');
    throw razorpayAway();
  });
  await deposit.$query(db).patch({ link_id: link.id, link_url: link.short_url });
  return link.short_url;
}

/** The link as it stands, cancelled first if nobody should pay it any more. */
async function lookAt(gateway: Gateway, deposit: DepositRow, isWanted: boolean): Promise<Link | undefined> {
  const id = deposit.link_id ?? (await findLink(gateway, deposit.code))?.id;
  return id ? (isWanted ? fetchLink : cancelLink)(gateway, id) : undefined;
}

/** Whether it was paid cannot be learnt, so the desk is asked to look in Razorpay's dashboard. */
function leaveToDesk({ db, clock, emit }: Job, id: number): Promise<void> {
  return changeDeposit(db, id, async (trx, shared) => {
    const { deposit } = shared;
    await deposit.$query(trx).patch({ check_at: null });
    // Without its address, nobody can have paid it.
    if (
      !deposit.link_url ||
      (await DepositPaymentRow.query(trx).findOne({ deposit_id: id, by_gateway: true }))
    )
      return;
    const claim = { reference: deposit.code, method: 'card', by_gateway: true } as const;
    await addClaim(trx, shared, claim, systemActor({ now: clock(), emit }));
  });
}

async function checkLink(job: Job, deposit: DepositRow): Promise<void> {
  const { db, config, clock, log, emit } = job;
  const { id, salon_id, due_at, link_asked_at } = deposit;
  const now = clock();
  const isWanted = due_at !== null && now < due_at;
  const next = isWanted ? Math.min(now + POLL_MS, due_at) : now + SLOW_POLL_MS;
  if (!(await takeTurn(job, DepositRow.tableName, deposit, next))) return;

  const gateway = await gatewayOf(db, config, salon_id);
  const age = now - (link_asked_at ?? 0);
  let link: Link | undefined;
  try {
    if (!gateway) throw new GatewayError('The salon has no usable keys', 401);
    link = await lookAt(gateway, deposit, isWanted);
  } catch (err) {
    if (!(err instanceof GatewayError)) throw err;
    log.warn({ err, salon: salon_id }, 'A payment link could not be checked');
    // By then the link has expired, so what the desk finds is final.
    if (!isWanted && age >= (err.isRefusal ? HOLD_MS : GIVE_UP_AFTER_MS)) await leaveToDesk(job, id);
    return;
  }

  const captured = link && capturedOn(link);
  if (captured) {
    await changeDeposit(db, id, (trx, shared) =>
      receiveFromGateway(trx, shared, captured, systemActor({ now: clock(), emit })),
    );
  } else if (link ? ['cancelled', 'expired'].includes(link.status) : !isWanted && age > MADE_WITHIN_MS) {
    await deposit.$query(db).patch({ check_at: null, link_id: link?.id ?? null });
  }
}

/** Webhooks can be missing or switched off, so every open link is also asked about. */
export async function checkLinks(job: Job): Promise<void> {
  const due = await DepositRow.query(job.db)
    .where('check_at', '<=', job.clock())
    .orderBy('check_at')
    .limit(BATCH);
  await forEachDue(job, due, (deposit) => checkLink(job, deposit));
}
