import {
  type CreditNote,
  formatPaise,
  type SaleDocument,
  type SaleLine,
  stateOfGstin,
  stateTaxName,
  sumOf,
  type Tax,
} from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatRupees } from '../../format/money';
import type { Translator } from '../../language/translator';
import { useT } from '../../language/use-t';
import { Halves } from './paper-styles';

const Signature = styled.p`
  text-align: end;

  small {
    margin-top: 2em;
  }
`;

const Taxes = styled.table`
  font-size: 0.9em;
`;

export interface PaperProps {
  /** Only the salon's own copy knows of an earlier due that was collected with it. */
  sale: SaleDocument & { dues_paid?: number };
  /** It is laid out for A4. */
  isWide: boolean;
}

export function formatIssued(t: Translator, instant: string): string {
  return `${t.date(instant)}, ${t.time(instant)} IST`;
}

interface FigureProps {
  name: string;
  detail?: string;
  amount: number;
  isStrong?: boolean;
}

/** One line of `Figures`. */
export function Figure({ name, detail, amount, isStrong }: FigureProps): ReactNode {
  return (
    <div data-strong={isStrong}>
      <dt>
        {name}
        {detail && <small>{detail}</small>}
      </dt>
      <dd>{formatRupees(amount)}</dd>
    </div>
  );
}

/** Who issued the paper and to whom. `children` say which paper it is. */
export function Parties({ sale, isWide, children }: PaperProps & { children: ReactNode }): ReactNode {
  const t = useT();
  const { issuer, buyer, client_name } = sale;
  const name = buyer?.name ?? client_name;
  return (
    <>
      <Halves $wide={isWide}>
        <div>
          <h2>{issuer.name}</h2>
          {issuer.legal_name && issuer.legal_name !== issuer.name && <p>{issuer.legal_name}</p>}
          <small>
            {issuer.address} · {issuer.phone}
          </small>
          {issuer.gstin && <p>GSTIN {issuer.gstin}</p>}
        </div>
        <div>{children}</div>
      </Halves>
      {(name || buyer || issuer.gstin) && (
        <Halves $wide={isWide}>
          {(name || buyer) && (
            <div>
              {name && <p>{t.rich('For {name}', { name: <strong>{name}</strong> })}</p>}
              {buyer?.address && <small>{buyer.address}</small>}
              {buyer?.gstin && <p>GSTIN {buyer.gstin}</p>}
            </div>
          )}
          {issuer.gstin && (
            <div>
              <small>{t('Place of supply: {state}', { state: stateOfGstin(issuer.gstin) ?? '' })}</small>
              <small>{t('Reverse charge: No')}</small>
            </div>
          )}
        </Halves>
      )}
    </>
  );
}

type TaxedLine = SaleLine | CreditNote['lines'][number];

/** The tax within the lines, a row for each code and rate. */
export function TaxTable({ gstin, lines }: { gstin: string; lines: readonly TaxedLine[] }): ReactNode {
  const t = useT();
  const taxed = lines.filter(({ gst_rate }) => gst_rate !== null);
  const keyOf = ({ tax_code, gst_rate }: TaxedLine): string => `${tax_code} ${gst_rate}`;
  const rows = [...new Map(taxed.map((line) => [keyOf(line), line]))];
  const sum = (some: TaxedLine[], part: keyof Tax): string =>
    formatPaise(sumOf(some.map((line) => line[part])));
  if (rows.length === 0) return null;

  return (
    <Taxes aria-label={t('GST included')}>
      <thead>
        <tr>
          <th>HSN/SAC</th>
          <th>{t('Taxable value')}</th>
          <th>CGST</th>
          <th>{stateTaxName(gstin)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([key, { tax_code, gst_rate }]) => {
          const alike = taxed.filter((line) => keyOf(line) === key);
          const half = <small>{t('at {rate}%', { rate: (gst_rate ?? 0) / 2 })}</small>;
          return (
            <tr key={key}>
              <td>{tax_code ?? '-'}</td>
              <td>{sum(alike, 'taxable_paise')}</td>
              <td>
                {sum(alike, 'cgst_paise')} {half}
              </td>
              <td>
                {sum(alike, 'sgst_paise')} {half}
              </td>
            </tr>
          );
        })}
        {rows.length > 1 && (
          <tr>
            <th scope="row">{t('Total')}</th>
            <td>{sum(taxed, 'taxable_paise')}</td>
            <td>{sum(taxed, 'cgst_paise')}</td>
            <td>{sum(taxed, 'sgst_paise')}</td>
          </tr>
        )}
      </tbody>
    </Taxes>
  );
}

/** What the law asks for at the foot of a registered salon's paper. */
export function Foot({ sale: { scheme, issuer } }: Pick<PaperProps, 'sale'>): ReactNode {
  const t = useT();
  if (scheme === 'none') return null;
  return (
    <div>
      {scheme === 'composition' && (
        <p>{t('Composition taxable person, not eligible to collect tax on supplies')}</p>
      )}
      <Signature>
        {t('For {business}', { business: issuer.legal_name ?? issuer.name })}{' '}
        <small>{t('Authorised signatory')}</small>
      </Signature>
    </div>
  );
}
