import {
  type Bill,
  keepAdvance,
  type NewPayment,
  OPEN_STATUSES,
  paths,
  recordPayment,
  type Visit,
  WITHHELD,
} from '@nikhaar/contract';
import { Button, ButtonLink, ConfirmDialog, formatRupees, Muted } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { VisitBill } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useState } from 'react';
import { Row } from '../kit/layout';
import { useRights } from '../kit/use-rights';
import { MoneyDialog } from '../sales/money-dialog';

type Kind = NewPayment['kind'];
type Action = Kind | 'keep';

const NAMES: Record<Kind, string> = { advance: 'Advance', tip: 'Tip', refund: 'Refund' };

/** Once there is a bill, a refund names its lines, and is made on the bill's own page. */
function actionsFor(visit: Visit, { refundable }: Bill): Action[] {
  const holdsAdvance = refundable > 0 && visit.sale_id === null;
  const offered: [Action, boolean][] = [
    ['advance', OPEN_STATUSES.includes(visit.status) && refundable < visit.total_price],
    ['tip', visit.status === 'completed'],
    ['keep', holdsAdvance && (visit.status === 'no_show' || visit.cancelled_late)],
    ['refund', holdsAdvance],
  ];
  return offered.flatMap(([action, isOffered]) => (isOffered ? [action] : []));
}

/** A visit's bills and payments, with what the salon can record next. */
export function DeskBill({ visit }: { visit: Visit }): ReactNode {
  const [chosen, setChosen] = useState<{ action: Action; bill: Bill }>();
  const close = (): void => setChosen(undefined);
  const params = { id: visit.id };
  const { may_refund } = useRights()(visit.salon_id);
  const keep = useChange((write) => write(keepAdvance, { params }), {
    done: { title: 'Advance kept' },
    onSettled: close,
  });

  function buttons(bill: Bill): ReactNode {
    const actions = actionsFor(visit, bill);
    if (actions.length === 0) return null;
    return (
      <Row>
        {actions.map((action) =>
          action === 'refund' && !may_refund ? (
            <Muted key={action}>{WITHHELD.may_refund}</Muted>
          ) : (
            <Button key={action} variant="outline" size="small" onClick={() => setChosen({ action, bill })}>
              {action === 'keep' ? 'Keep Advance' : `Record ${NAMES[action]}`}
            </Button>
          ),
        )}
      </Row>
    );
  }

  function dialog(action: Action, { refundable, payments }: Bill): ReactNode {
    if (action === 'keep') {
      return (
        <ConfirmDialog
          open
          title={`Keep the ${formatRupees(refundable)} advance?`}
          confirmLabel="Keep Advance"
          busy={keep.isPending}
          onConfirm={() => keep.mutate()}
          onClose={close}
        >
          <p>
            It gets a bill of its own, and counts as takings. To keep only a part, record a refund of the rest
            first.
          </p>
        </ConfirmDialog>
      );
    }
    return (
      <MoneyDialog
        title={`Record ${NAMES[action]}`}
        done={`${NAMES[action]} recorded`}
        salonId={visit.salon_id}
        most={{ advance: visit.total_price - refundable, refund: refundable, tip: undefined }[action]}
        reference={action === 'refund' ? undefined : `VISIT${visit.id}P${payments.length + 1}`}
        send={(write, body) => write(recordPayment, { params, body: { ...body, kind: action } })}
        onClose={close}
      />
    );
  }

  return (
    <>
      <VisitBill
        visit={visit}
        actions={buttons}
        saleActions={({ id, voided_at }) => (
          <ButtonLink size="small" variant={voided_at ? 'outline' : 'primary'} to={paths.sale(id)}>
            Open Bill
          </ButtonLink>
        )}
      />
      {chosen && dialog(chosen.action, chosen.bill)}
    </>
  );
}
