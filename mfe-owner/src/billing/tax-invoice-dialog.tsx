import {
  formatPaise,
  PRODUCT_NAME,
  type PremiumInvoice,
  type PremiumTaxInvoice,
  stateTaxName,
} from '@nikhaar/contract';
import { Dialog, formatDate } from '@nikhaar/shared-ui';
import { Figures, Halves, Printable, Sheet } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';

interface PaperProps {
  invoice: PremiumInvoice;
  tax: PremiumTaxInvoice;
}

function TaxInvoiceSheet({ invoice, tax, isWide }: PaperProps & { isWide: boolean }): ReactNode {
  const { supplier, buyer, gst_rate } = tax;
  const { period_starts_at: starts, period_ends_at: ends } = invoice;
  const taxes: [string, number][] = [
    [`CGST at ${gst_rate / 2}%`, tax.cgst_paise],
    [`${stateTaxName(supplier.gstin)} at ${gst_rate / 2}%`, tax.sgst_paise],
    [`IGST at ${gst_rate}%`, tax.igst_paise],
  ];
  return (
    <Sheet>
      <Halves $wide={isWide}>
        <div>
          <h2>{supplier.name}</h2>
          <small>{supplier.address}</small>
          <p>GSTIN {supplier.gstin}</p>
        </div>
        <div>
          <strong>Tax Invoice {tax.number}</strong>
          <small>
            {formatDate(tax.issued_at)} · Paid under reference {invoice.number}
          </small>
        </div>
      </Halves>
      <Halves $wide={isWide}>
        <div>
          <p>
            For <strong>{buyer.name}</strong>
          </p>
          <small>{buyer.address}</small>
          {buyer.gstin && <p>GSTIN {buyer.gstin}</p>}
        </div>
        <div>
          <small>Place of supply: {tax.place_of_supply}</small>
          <small>Reverse charge: No</small>
        </div>
      </Halves>
      <Figures>
        <div>
          <dt>
            {PRODUCT_NAME} Premium, taxable value
            <small>
              SAC {tax.sac}
              {starts && ends && ` · ${formatDate(starts)} to ${formatDate(ends)}`}
            </small>
          </dt>
          <dd>{formatPaise(tax.taxable_paise)}</dd>
        </div>
        {taxes
          .filter(([, paise]) => paise > 0)
          .map(([name, paise]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{formatPaise(paise)}</dd>
            </div>
          ))}
        <div data-strong>
          <dt>Total</dt>
          <dd>{formatPaise(invoice.amount * 100)}</dd>
        </div>
      </Figures>
      <p>
        For {supplier.name} <small>Authorised signatory</small>
      </p>
    </Sheet>
  );
}

export function TaxInvoiceDialog({ onClose, ...paper }: PaperProps & { onClose: () => void }): ReactNode {
  return (
    <Dialog open title="Tax Invoice" width={640} onClose={onClose}>
      <Printable
        name={`Tax Invoice ${paper.tax.number}`}
        render={(isWide) => <TaxInvoiceSheet {...paper} isWide={isWide} />}
      />
    </Dialog>
  );
}
