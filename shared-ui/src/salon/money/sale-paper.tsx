import { formatPaise, type SaleDocument, type SaleLine, sumOf } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { formatRupees } from '../../format/money';
import { msg } from '../../language/msg';
import type { Translator } from '../../language/translator';
import { useT } from '../../language/use-t';
import { describeLastDay, describeLeft, formatHeld } from './package-words';
import { Figure, Foot, formatIssued, type PaperProps, Parties, TaxTable } from './paper-parts';
import { Figures, Halves, Sheet, Stamp } from './paper-styles';
import { describeMovement, documentName } from './payment-names';
import { Printable } from './printable';

const amountOf = ({ price, quantity, discount }: SaleLine): number => price * quantity - discount;
const countOf = (t: Translator, { kind, quantity }: SaleLine): string =>
  kind === 'product' ? t('{quantity, plural, one {# pc} other {# pcs}}', { quantity }) : String(quantity);

const COVERS: Partial<Record<string, string>> = {
  sittings: msg('From a package'),
  membership: msg("Member's price"),
};

/** What a narrow paper has no columns for. */
function detailsOf(t: Translator, line: SaleLine, hasCodes: boolean): (string | false | null)[] {
  return [
    (line.quantity > 1 || line.discount > 0 || line.kind === 'product') &&
      `${countOf(t, line)} × ${formatRupees(line.price)}`,
    line.discount > 0 && t('{amount} off', { amount: formatRupees(line.discount) }),
    hasCodes && line.tax_code && `${line.kind === 'product' ? 'HSN' : 'SAC'} ${line.tax_code}`,
    line.gst_rate !== null && `GST ${line.gst_rate}%`,
  ];
}

/** A row that shows its taxable value adds up only with its share of what came off the whole bill. */
const isSpread = ({ sale, isWide }: PaperProps): boolean => isWide && sale.scheme === 'regular';

function Lines({ sale, isWide }: PaperProps): ReactNode {
  const t = useT();
  const { lines, scheme } = sale;
  const netOf = (line: SaleLine): number => (isSpread({ sale, isWide }) ? line.total : amountOf(line));
  const offOf = (line: SaleLine): number => line.price * line.quantity - netOf(line);
  const columns: [title: string, isShown: boolean, cell: (line: SaleLine) => ReactNode][] = [
    ['HSN/SAC', isWide && scheme !== 'none', (line) => line.tax_code],
    [t('Qty'), isWide, (line) => countOf(t, line)],
    [t('Price'), isWide, (line) => formatRupees(line.price)],
    [t('Discount'), isWide && lines.some((line) => offOf(line) > 0), (line) => formatRupees(offOf(line))],
    [
      t('Taxable value'),
      isWide && scheme === 'regular',
      (line) => line.gst_rate !== null && formatPaise(line.taxable_paise),
    ],
    ['GST', isWide && scheme === 'regular', (line) => line.gst_rate !== null && `${line.gst_rate}%`],
    [t('Amount'), true, (line) => formatRupees(netOf(line))],
  ];
  const shown = columns.filter(([, isShown]) => isShown);

  return (
    <div>
      <table aria-label={t('Items')}>
        <thead>
          <tr>
            <th>{t('Item')}</th>
            {shown.map(([title]) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => {
            const names = [line.staff_name, line.second_staff_name].filter(Boolean).join(` ${t('and')} `);
            const member =
              names && t(line.kind === 'service' ? 'With {names}' : 'Sold by {names}', { names });
            const details = [
              member,
              t(COVERS[line.cover ?? ''] ?? ''),
              ...(isWide ? [] : detailsOf(t, line, scheme !== 'none')),
            ];
            return (
              <tr key={line.id}>
                <td>
                  {line.name} <small>{details.filter(Boolean).join(' · ')}</small>
                </td>
                {shown.map(([title, , cell]) => (
                  <td key={title}>{cell(line)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** What has happened to the bill since it was issued, for a reprint. */
function Since({ sale }: Pick<PaperProps, 'sale'>): ReactNode {
  const t = useT();
  const corrected = new Set(sale.payments.map(({ corrects_id }) => corrects_id));
  const isStanding = ({ id, amount }: SaleDocument['payments'][number]): boolean =>
    amount > 0 && !corrected.has(id);
  const paid = sale.payments.filter((payment) => payment.kind === 'due_payment' && isStanding(payment));
  if (paid.length + sale.credit_notes.length + sale.written_off === 0) return null;
  return (
    <Figures>
      {paid.map((payment) => (
        <Figure
          key={payment.id}
          name={describeMovement(payment, t)}
          detail={t.date(payment.created_at)}
          amount={payment.amount}
        />
      ))}
      {sale.credit_notes.map(({ id, number, issued_at, total }) => (
        <Figure
          key={id}
          name={t('Refunded')}
          detail={t('Credit Note {number} · {date}', { number, date: t.date(issued_at) })}
          amount={-total}
        />
      ))}
      {sale.written_off > 0 && <Figure name={t('Written off')} amount={sale.written_off} />}
      {sale.due_at_issue > 0 && <Figure isStrong name={t('Still due')} amount={sale.due} />}
    </Figures>
  );
}

/** The packages that the bill sold or drew on, as they stood after it. */
function PackagesLeft({ sale: { packages, voided_at } }: Pick<PaperProps, 'sale'>): ReactNode {
  const t = useT();
  if (packages.length === 0 || voided_at) return null;
  return (
    <Figures>
      {packages.map(({ id, kind, name, used, left, expires_on }) => {
        const use =
          kind === 'membership'
            ? t('Saved {amount}', { amount: formatRupees(used) })
            : t('{held} used', { held: formatHeld(kind, used, t) });
        return (
          <div key={id}>
            <dt>
              {name}
              <small>
                {used > 0 && `${use} · `}
                {describeLastDay(expires_on, t)} · {t('As after this bill')}
              </small>
            </dt>
            <dd>{describeLeft({ kind, left }, t)}</dd>
          </div>
        );
      })}
    </Figures>
  );
}

function SaleSheet({ sale, isWide }: PaperProps): ReactNode {
  const t = useT();
  const { lines, discount, credit, bonus, tenders, issuer, scheme, dues_paid = 0 } = sale;
  const taxes = scheme === 'regular' && issuer.gstin && <TaxTable gstin={issuer.gstin} lines={lines} />;
  const isNet = isSpread({ sale, isWide });
  const included = [
    credit > 0 && t('{amount} of referral credit', { amount: formatRupees(credit) }),
    bonus > 0 && t('{amount} of wallet bonus', { amount: formatRupees(bonus) }),
  ].filter(Boolean);
  const totals = (
    <Figures>
      {!isNet && discount + credit + bonus > 0 && (
        <Figure name={t('Items')} amount={sumOf(lines.map(amountOf))} />
      )}
      {!isNet && discount > 0 && <Figure name={t('Discount')} amount={-discount} />}
      {!isNet && credit > 0 && <Figure name={t('Referral credit')} amount={-credit} />}
      {!isNet && bonus > 0 && <Figure name={t('Wallet bonus')} amount={-bonus} />}
      <Figure
        isStrong
        name={scheme === 'composition' ? t('Total') : t('Total, tax included')}
        detail={
          isNet && included.length > 0
            ? t('The discounts include {parts}', { parts: included.join(` ${t('and')} `) })
            : undefined
        }
        amount={sale.total}
      />
    </Figures>
  );
  const payments = tenders.length + sale.due_at_issue + dues_paid > 0 && (
    <Figures>
      {tenders.map((tender, at) => (
        <Figure key={at} name={describeMovement(tender, t)} amount={tender.amount} />
      ))}
      {sale.due_at_issue > 0 && (
        <Figure isStrong={sale.due === sale.due_at_issue} name={t('Due')} amount={sale.due_at_issue} />
      )}
      {dues_paid > 0 && <Figure name={t('Also paid, for earlier bills')} amount={dues_paid} />}
    </Figures>
  );

  return (
    <Sheet>
      {sale.voided_at && (
        <Stamp>
          <strong>{t('VOID')}</strong>{' '}
          {t('The salon undid this bill on {date}.', { date: t.date(sale.voided_at) })}
        </Stamp>
      )}
      <Parties sale={sale} isWide={isWide}>
        <strong>{documentName(sale, t)}</strong>
        <small>{formatIssued(t, sale.issued_at)}</small>
      </Parties>
      <Lines sale={sale} isWide={isWide} />
      {isWide ? (
        <Halves $wide>
          <div>{taxes}</div>
          <Sheet>
            {totals}
            {payments}
            <Since sale={sale} />
          </Sheet>
        </Halves>
      ) : (
        <>
          {totals}
          {taxes && lines.some(({ gst_rate }) => gst_rate !== null) && <div>{taxes}</div>}
          {payments}
          <Since sale={sale} />
        </>
      )}
      <PackagesLeft sale={sale} />
      <Foot sale={sale} />
    </Sheet>
  );
}

/** A receipt, a tax invoice or a bill of supply. `children` are buttons to stand beside those that print it. */
export function SalePaper({
  sale,
  children,
}: Pick<PaperProps, 'sale'> & { children?: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Printable name={documentName(sale, t)} render={(isWide) => <SaleSheet sale={sale} isWide={isWide} />}>
      {children}
    </Printable>
  );
}
