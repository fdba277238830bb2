import { formatPaise, type SaleDocument, type SaleLine, sumOf } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { formatDate } from '../../format/days';
import { formatRupees } from '../../format/money';
import { describeLastDay, describeLeft, formatHeld } from './package-words';
import { Figure, Foot, formatIssued, type PaperProps, Parties, TaxTable } from './paper-parts';
import { Figures, Halves, Sheet, Stamp } from './paper-styles';
import { describeMovement, documentName } from './payment-names';
import { Printable } from './printable';

const amountOf = ({ price, quantity, discount }: SaleLine): number => price * quantity - discount;
const countOf = ({ kind, quantity }: SaleLine): string =>
  kind === 'product' ? `${quantity} ${quantity === 1 ? 'pc' : 'pcs'}` : String(quantity);

const COVERS: Partial<Record<string, string>> = { sittings: 'From a package', membership: "Member's price" };

/** What a narrow paper has no columns for. */
function detailsOf(line: SaleLine, hasCodes: boolean): (string | false | null)[] {
  return [
    (line.quantity > 1 || line.discount > 0 || line.kind === 'product') &&
      `${countOf(line)} × ${formatRupees(line.price)}`,
    line.discount > 0 && `${formatRupees(line.discount)} off`,
    hasCodes && line.tax_code && `${line.kind === 'product' ? 'HSN' : 'SAC'} ${line.tax_code}`,
    line.gst_rate !== null && `GST ${line.gst_rate}%`,
  ];
}

/** A row that shows its taxable value adds up only with its share of what came off the whole bill. */
const isSpread = ({ sale, isWide }: PaperProps): boolean => isWide && sale.scheme === 'regular';

function Lines({ sale, isWide }: PaperProps): ReactNode {
  const { lines, scheme } = sale;
  const netOf = (line: SaleLine): number => (isSpread({ sale, isWide }) ? line.total : amountOf(line));
  const offOf = (line: SaleLine): number => line.price * line.quantity - netOf(line);
  const columns: [title: string, isShown: boolean, cell: (line: SaleLine) => ReactNode][] = [
    ['HSN/SAC', isWide && scheme !== 'none', (line) => line.tax_code],
    ['Qty', isWide, countOf],
    ['Price', isWide, (line) => formatRupees(line.price)],
    ['Discount', isWide && lines.some((line) => offOf(line) > 0), (line) => formatRupees(offOf(line))],
    [
      'Taxable value',
      isWide && scheme === 'regular',
      (line) => line.gst_rate !== null && formatPaise(line.taxable_paise),
    ],
    ['GST', isWide && scheme === 'regular', (line) => line.gst_rate !== null && `${line.gst_rate}%`],
    ['Amount', true, (line) => formatRupees(netOf(line))],
  ];
  const shown = columns.filter(([, isShown]) => isShown);

  return (
    <div>
      <table aria-label="Items">
        <thead>
          <tr>
            <th>Item</th>
            {shown.map(([title]) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => {
            const names = [line.staff_name, line.second_staff_name].filter(Boolean).join(' and ');
            const member = names && `${line.kind === 'service' ? 'With' : 'Sold by'} ${names}`;
            const details = [
              member,
              COVERS[line.cover ?? ''],
              ...(isWide ? [] : detailsOf(line, scheme !== 'none')),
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
          name={describeMovement(payment)}
          detail={formatDate(payment.created_at)}
          amount={payment.amount}
        />
      ))}
      {sale.credit_notes.map(({ id, number, issued_at, total }) => (
        <Figure
          key={id}
          name="Refunded"
          detail={`Credit Note ${number} · ${formatDate(issued_at)}`}
          amount={-total}
        />
      ))}
      {sale.written_off > 0 && <Figure name="Written off" amount={sale.written_off} />}
      {sale.due_at_issue > 0 && <Figure isStrong name="Still due" amount={sale.due} />}
    </Figures>
  );
}

/** The packages that the bill sold or drew on, as they stood after it. */
function PackagesLeft({ sale: { packages, voided_at } }: Pick<PaperProps, 'sale'>): ReactNode {
  if (packages.length === 0 || voided_at) return null;
  return (
    <Figures>
      {packages.map(({ id, kind, name, used, left, expires_on }) => {
        const use = kind === 'membership' ? `Saved ${formatRupees(used)}` : `${formatHeld(kind, used)} used`;
        return (
          <div key={id}>
            <dt>
              {name}
              <small>
                {used > 0 && `${use} · `}
                {describeLastDay(expires_on)}
              </small>
            </dt>
            <dd>{describeLeft({ kind, left })}</dd>
          </div>
        );
      })}
    </Figures>
  );
}

function SaleSheet({ sale, isWide }: PaperProps): ReactNode {
  const { lines, discount, credit, bonus, tenders, issuer, scheme, dues_paid = 0 } = sale;
  const taxes = scheme === 'regular' && issuer.gstin && <TaxTable gstin={issuer.gstin} lines={lines} />;
  const isNet = isSpread({ sale, isWide });
  const included = [
    credit > 0 && `${formatRupees(credit)} of referral credit`,
    bonus > 0 && `${formatRupees(bonus)} of wallet bonus`,
  ].filter(Boolean);
  const totals = (
    <Figures>
      {!isNet && discount + credit + bonus > 0 && <Figure name="Items" amount={sumOf(lines.map(amountOf))} />}
      {!isNet && discount > 0 && <Figure name="Discount" amount={-discount} />}
      {!isNet && credit > 0 && <Figure name="Referral credit" amount={-credit} />}
      {!isNet && bonus > 0 && <Figure name="Wallet bonus" amount={-bonus} />}
      <Figure
        isStrong
        name={scheme === 'composition' ? 'Total' : 'Total, tax included'}
        detail={isNet && included.length > 0 ? `The discounts include ${included.join(' and ')}` : undefined}
        amount={sale.total}
      />
    </Figures>
  );
  const payments = tenders.length + sale.due_at_issue + dues_paid > 0 && (
    <Figures>
      {tenders.map((tender, at) => (
        <Figure key={at} name={describeMovement(tender)} amount={tender.amount} />
      ))}
      {sale.due_at_issue > 0 && (
        <Figure isStrong={sale.due === sale.due_at_issue} name="Due" amount={sale.due_at_issue} />
      )}
      {dues_paid > 0 && <Figure name="Also paid, for earlier bills" amount={dues_paid} />}
    </Figures>
  );

  return (
    <Sheet>
      {sale.voided_at && (
        <Stamp>
          <strong>VOID</strong> The salon undid this bill on {formatDate(sale.voided_at)}.
        </Stamp>
      )}
      <Parties sale={sale} isWide={isWide}>
        <strong>{documentName(sale)}</strong>
        <small>{formatIssued(sale.issued_at)}</small>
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
  return (
    <Printable name={documentName(sale)} render={(isWide) => <SaleSheet sale={sale} isWide={isWide} />}>
      {children}
    </Printable>
  );
}
