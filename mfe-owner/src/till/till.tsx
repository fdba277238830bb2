import { paths, sumOf, type Till as TillData } from '@nikhaar/contract';
import { ConfirmDialog, Menu, type MenuItem } from '@nikhaar/shared-ui';
import { newRequestKey } from '@nikhaar/shared-ui/data';
import { Building2, Eraser, ReceiptText, UsersRound } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ChooseClientDialog } from '../client-choice/choose-client-dialog';
import { ClientDialog } from '../client-choice/client-dialog';
import { useRights } from '../kit/use-rights';
import { BillLines } from './bill/bill-lines';
import { BuyerDialog } from './bill/buyer-dialog';
import { Extras } from './bill/extras';
import { LineDialog } from './bill/line-dialog';
import { Totals } from './bill/totals';
import { VisitsDialog } from './bill/visits-dialog';
import { ClientCard } from './client-card';
import {
  type Draft,
  type DraftAction,
  type DraftLine,
  type NewLine,
  reduceDraft,
  sellsPackage,
} from './draft/draft';
import { allBy, orderOf, type Settlement, takenBy } from './draft/order';
import { faultOf, overLimit, sumDraft } from './draft/sums';
import { useKeptDraft } from './draft/use-kept-draft';
import { PackageStrips } from './package-strips';
import { PayBar, type PayWay } from './pay/pay-bar';
import { SplitDialog } from './pay/split-dialog';
import { DoubtDialog, TillNotice } from './pay/till-notice';
import { UpiDialog } from './pay/upi-dialog';
import { useSend } from './pay/use-send';
import { Picker } from './picker/picker';
import { TillHead, TillLayout, useIsWide } from './till-layout';
import { useFacts } from './use-facts';

type Open =
  | { at: 'line'; line: DraftLine; isNew?: boolean }
  | { at: 'client'; forDue?: boolean }
  | { at: 'newClient'; forDue?: boolean; search: string }
  | { at: 'visits' | 'buyer' | 'restart' | 'upi' | 'split' | 'later' };

interface TillProps {
  salonId: number;
  till: TillData;
  /** Tells this draft from the others that the tab keeps. */
  name: string;
  start: Draft;
  salonPicker: ReactNode;
}

export function Till({ salonId, till, name, start, salonPicker }: TillProps): ReactNode {
  const kept = useKeptDraft(name, start);
  const { draft, unanswered } = kept;
  const facts = useFacts(till, draft);
  const { mutation, finish, isInDoubt } = useSend(salonId, kept);
  const [open, setOpen] = useState<Open>();
  const [way, setWay] = useState<PayWay>();
  const isWide = useIsWide();
  const sums = sumDraft(draft, facts.balances);
  const rights = useRights()(salonId);
  const fault = faultOf(sums) ?? overLimit(draft, sums, rights);
  const lost = unanswered.at(-1);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setOpen(undefined);

  // The visit was billed by a try whose answer was lost, or at another desk.
  const first = facts.visits.find(({ id }) => id === draft.visitIds[0]);
  const savedId = facts.isFresh && !mutation.isPending && first?.sale_id;
  useEffect(() => {
    if (savedId) finish(savedId, { cash: unanswered.length === 1 ? (lost?.cash ?? 0) : 0, wasSaved: true });
  });

  function act(action: DraftAction): void {
    if (mutation.isPending) return;
    if (isInDoubt) return void setAsking(true);
    mutation.reset();
    kept.update((latest) => ({ draft: reduceDraft(latest.draft, action) }));
  }

  function actAndClose(action: DraftAction): void {
    act(action);
    close();
  }

  const isUnfinished = (line: NewLine): boolean =>
    line.needsPrice || (line.kind === 'service' && !line.member && till.members.length > 0);

  function add(line: NewLine): void {
    if (isUnfinished(line)) setOpen({ at: 'line', line: { ...line, key: 0 }, isNew: true });
    else act({ type: 'add', line });
    if (sellsPackage(line) && !draft.clientId) setOpen({ at: 'client' });
  }

  function pay(settlement: Settlement): void {
    mutation.mutate({ body: orderOf(draft, sums, settlement), cash: takenBy('cash', draft, settlement) });
  }

  function choose(chosen: PayWay): void {
    if (isInDoubt) return void setAsking(true);
    const unfinished = draft.lines.find((line, at) =>
      isUnfinished(sums.cover.lines[at]?.paidBy ? { ...line, needsPrice: false } : line),
    );
    setWay(chosen);
    if (unfinished) setOpen({ at: 'line', line: unfinished });
    else if (!draft.clientId && draft.lines.some(sellsPackage))
      setOpen({ at: 'client', forDue: chosen === 'later' });
    else if (chosen === 'cash' || chosen === 'card') pay(allBy(chosen, sums));
    else setOpen(chosen === 'later' && !draft.clientId ? { at: 'client', forDue: true } : { at: chosen });
  }

  function chooseClient(id: number | null, forDue?: boolean): void {
    act({ type: 'client', id });
    setOpen(forDue ? { at: 'later' } : undefined);
  }

  const notice = !mutation.isPending && !mutation.isSuccess && (
    <TillNotice
      salonId={salonId}
      facts={facts}
      fault={fault}
      error={mutation.error}
      onRetry={lost && (() => mutation.mutate(lost))}
      onRemoveVisit={(id) => act({ type: 'removeVisit', id })}
    />
  );
  const isBusy = mutation.isPending || mutation.isSuccess;
  const more: MenuItem[] = [
    { label: 'Add an Appointment', icon: UsersRound, onSelect: () => setOpen({ at: 'visits' }) },
    { label: 'Invoice a Business', icon: Building2, onSelect: () => setOpen({ at: 'buyer' }) },
    { label: 'All Sales', icon: ReceiptText, to: paths.sales({ salon: salonId }) },
    { label: 'Start Again', icon: Eraser, danger: true, onSelect: () => setOpen({ at: 'restart' }) },
  ];

  function dialog(): ReactNode {
    const shared = { salonId, onClose: close };
    const paying = {
      ...shared,
      draft,
      sums,
      busy: isBusy,
      failure: notice,
      onPay: pay,
      reference: `BILL${kept.key['idempotency-key'].split('-')[0]}`,
    };
    switch (open?.at) {
      case 'line':
        return (
          <LineDialog
            {...{ till, draft, line: open.line, visits: facts.visits, onClose: close }}
            sittings={
              sums.cover.lines[draft.lines.findIndex(({ key }) => key === open.line.key)]?.sittings ?? 0
            }
            onSave={(line) => actAndClose({ type: open.isNew ? 'add' : 'save', line })}
            onRemove={() => actAndClose({ type: 'remove', key: open.line.key })}
          />
        );
      case 'client':
        return (
          <ChooseClientDialog
            {...shared}
            title={open.forDue ? 'Who will pay later?' : 'Whose bill is this?'}
            onChoose={({ id }) => chooseClient(id, open.forDue)}
            onAdd={(search) => setOpen({ ...open, at: 'newClient', search })}
            onNobody={draft.clientId && draft.visitIds.length === 0 ? () => chooseClient(null) : undefined}
          />
        );
      case 'newClient':
        return (
          <ClientDialog
            {...shared}
            search={open.search}
            onSaved={({ id }) => chooseClient(id, open.forDue)}
          />
        );
      case 'visits':
        return (
          <VisitsDialog
            {...shared}
            visits={facts.visits}
            chosenIds={draft.visitIds}
            onAdd={(visit) => act({ type: 'addVisit', visit })}
            onRemove={(id) => act({ type: 'removeVisit', id })}
          />
        );
      case 'buyer':
        return (
          <BuyerDialog
            buyer={draft.buyer}
            onSave={(buyer) => actAndClose({ type: 'set', change: { buyer } })}
            onClose={close}
          />
        );
      case 'restart':
        return (
          <ConfirmDialog
            open
            danger
            title="Start this bill again?"
            confirmLabel="Start Again"
            onClose={close}
            onConfirm={() => {
              mutation.reset();
              kept.update(() => ({ draft: start, key: newRequestKey(), unanswered: [] }));
              close();
            }}
          >
            <p>
              What you have added or changed is dropped.{' '}
              {lost && 'The try that got no answer may be saved, so look in Sales before you bill it again.'}
            </p>
          </ConfirmDialog>
        );
      case 'upi':
        return <UpiDialog {...paying} />;
      case 'split':
      case 'later':
        return <SplitDialog {...paying} credit={facts.balances.credit} isLater={open.at === 'later'} />;
      default:
        return null;
    }
  }

  return (
    <>
      <TillLayout
        isWide={isWide}
        count={sumOf(draft.lines.map(({ quantity }) => quantity))}
        head={
          <TillHead>
            {salonPicker}
            <Menu label="More for this bill" items={more} />
          </TillHead>
        }
        client={
          <ClientCard
            hasClient={draft.clientId !== null}
            client={facts.client}
            dues={facts.dues}
            hasFailed={facts.clientFailed}
            collectsDue={draft.collectsDue}
            onCollect={(collectsDue) => act({ type: 'set', change: { collectsDue } })}
            onChange={() => setOpen({ at: 'client' })}
          >
            <PackageStrips
              {...{ till, draft, sums }}
              onAdd={add}
              onLimit={(walletLimit) => act({ type: 'set', change: { walletLimit } })}
            />
          </ClientCard>
        }
        lines={
          <BillLines
            till={till}
            lines={draft.lines}
            sums={sums}
            visits={facts.visits}
            onOpen={(line) => setOpen({ at: 'line', line })}
          />
        }
        picker={<Picker till={till} draft={draft} isWide={isWide} onAdd={add} />}
        extras={
          <Extras
            till={till}
            draft={draft}
            discountable={sums.discountable}
            onChange={(change) => act({ type: 'set', change })}
          />
        }
        totals={<Totals till={till} draft={draft} sums={sums} />}
        payBar={
          <PayBar
            toCollect={sums.toCollect}
            canSplit={sums.payable > 0}
            isBlocked={draft.lines.length === 0 || !facts.isReady || fault !== undefined}
            isBusy={isBusy}
            chosen={way}
            notice={!open && notice}
            onChoose={choose}
          />
        }
      />
      {dialog()}
      {isAsking && lost && (
        <DoubtDialog onRetry={() => mutation.mutate(lost)} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
