import { addMonths, dayOf, formatPaise, type GstSummary, getGstSummary, paths } from '@nikhaar/contract';
import { formatDay, formatRupees, IconButton, Muted, Notice, TextLink } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureTable } from '../kit/figure-table';
import { Row } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { Fact, Facts } from './facts';
import { MonthFiles } from './month-files';

const NAMES_SHOWN = 5;

function Documents({ documents }: GstSummary): ReactNode {
  if (documents.length === 0) return <Muted>No bill or credit note was issued in this month.</Muted>;
  return (
    <FigureTable aria-label="Documents">
      <thead>
        <tr>
          <th>Document</th>
          <th>Issued</th>
          <th>Value</th>
        </tr>
      </thead>
      <tbody>
        {documents.map(({ title, count, cancelled, total }) => (
          <tr key={title}>
            <td>{title}</td>
            <td>
              {count} {cancelled > 0 && <small>{cancelled} cancelled</small>}
            </td>
            <td>{formatRupees(total)}</td>
          </tr>
        ))}
      </tbody>
    </FigureTable>
  );
}

function Rates({ rates, returns }: GstSummary): ReactNode {
  if (rates.length === 0) return null;
  return (
    <FigureTable aria-label="Tax by rate and code">
      <thead>
        <tr>
          <th>Rate and code</th>
          <th>Taxable value</th>
          <th>CGST + SGST</th>
        </tr>
      </thead>
      <tbody>
        {rates.map(({ gstin, gst_rate, tax_code, taxable_paise, cgst_paise, sgst_paise }, at) => (
          <tr key={at}>
            <td>
              {gst_rate}% · {tax_code ?? 'No HSN'} {returns.length > 1 && <small>{gstin}</small>}
            </td>
            <td>{formatPaise(taxable_paise)}</td>
            <td>{formatPaise(cgst_paise + sgst_paise)}</td>
          </tr>
        ))}
      </tbody>
    </FigureTable>
  );
}

function Totals(summary: GstSummary): ReactNode {
  const { returns, taxable_paise, cgst_paise, sgst_paise, untaxed, stored_value, open_advances } = summary;
  return (
    <Facts>
      {returns.length > 0 && (
        <>
          <Fact name="Taxable value">{formatPaise(taxable_paise)}</Fact>
          <Fact name="CGST">{formatPaise(cgst_paise)}</Fact>
          <Fact name="SGST">{formatPaise(sgst_paise)}</Fact>
        </>
      )}
      {(untaxed !== 0 || returns.length === 0) && (
        <Fact name="Sold without GST">{formatRupees(untaxed)}</Fact>
      )}
      {stored_value !== 0 && <Fact name="Gift cards and wallets sold">{formatRupees(stored_value)}</Fact>}
      <Fact name="Open advances">{formatRupees(open_advances.total)}</Fact>
    </Facts>
  );
}

function WithoutCode({ salonId, names }: { salonId: number; names: string[] }): ReactNode {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return (
    <Notice kind="warning" title="Some products have no HSN">
      GSTR-1 lists goods by their code. Add one to {names.slice(0, NAMES_SHOWN).join(', ')}
      {more} under <TextLink to={paths.products({ salon: salonId })}>Products</TextLink>, and these files will
      have it.
    </Notice>
  );
}

export function MonthSection({ salonId }: { salonId: number }): ReactNode {
  const { get, set } = useFilters();
  const thisMonth = dayOf(Date.now()).slice(0, 7);
  const month = /^20\d\d-(0[1-9]|1[0-2])$/.exec(get('month') ?? '')?.[0] ?? thisMonth;
  const step = (count: number) => (): void => set({ month: addMonths(`${month}-01`, count).slice(0, 7) });
  const query = useQuery({
    ...apiQuery(getGstSummary, { params: { id: salonId }, query: { month } }),
    staleTime: 0,
  });

  return (
    <Section
      title={formatDay(`${month}-01`, 'MMM yyyy')}
      text={`${month === thisMonth ? 'So far. ' : ''}A refund counts in the month in which it was given.`}
      action={
        <Row>
          <IconButton label="Previous month" onClick={step(-1)}>
            <ChevronLeft />
          </IconButton>
          <IconButton label="Next month" disabled={month >= thisMonth} onClick={step(1)}>
            <ChevronRight />
          </IconButton>
        </Row>
      }
    >
      <Loaded query={query}>
        {(summary) => (
          <>
            <Totals {...summary} />
            <Documents {...summary} />
            <Rates {...summary} />
            {summary.without_code.length > 0 && (
              <WithoutCode salonId={salonId} names={summary.without_code} />
            )}
            <MonthFiles salonId={salonId} month={month} summary={summary} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
