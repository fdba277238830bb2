import type { CreditNote, SaleDocument } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { useT } from '../../language/use-t';
import { Figure, Foot, formatIssued, type PaperProps, Parties, TaxTable } from './paper-parts';
import { Figures, Sheet } from './paper-styles';
import { describeReturn, documentName } from './payment-names';
import { Printable } from './printable';

function NoteSheet({ sale, note, isWide }: PaperProps & { note: CreditNote }): ReactNode {
  const t = useT();
  const { gstin } = sale.issuer;
  return (
    <Sheet>
      <Parties sale={sale} isWide={isWide}>
        <strong>{t('Credit Note {number}', { number: note.number })}</strong>
        <small>{formatIssued(t, note.issued_at)}</small>
        <p>{t('Against {bill} of {date}', { bill: documentName(sale, t), date: t.date(sale.issued_at) })}</p>
        {note.reason && <small>{t('Reason: {reason}', { reason: note.reason })}</small>}
      </Parties>
      <Figures>
        {note.lines.map(({ id, name, quantity, total }) => (
          <Figure
            key={id}
            name={name}
            detail={quantity > 0 ? t('{quantity} returned', { quantity }) : undefined}
            amount={total}
          />
        ))}
        <Figure isStrong name={t('Total refunded')} amount={note.total} />
      </Figures>
      {gstin && note.lines.some(({ gst_rate }) => gst_rate !== null) && (
        <div>
          <TaxTable gstin={gstin} lines={note.lines} />
        </div>
      )}
      {note.returned.length + note.credit > 0 && (
        <Figures>
          {note.returned.map(({ method, amount }) => (
            <Figure key={method} name={describeReturn(method, t)} amount={amount} />
          ))}
          {note.credit > 0 && <Figure name={t('Referral credit given back')} amount={note.credit} />}
        </Figures>
      )}
      <Foot sale={sale} />
    </Sheet>
  );
}

/** Each of a sale's refunds, as a paper of its own. */
export function CreditNotePapers({ sale }: { sale: SaleDocument }): ReactNode {
  const t = useT();
  return sale.credit_notes.map((note) => (
    <Printable
      key={note.id}
      name={t('Credit Note {number}', { number: note.number })}
      render={(isWide) => <NoteSheet sale={sale} note={note} isWide={isWide} />}
    />
  ));
}
