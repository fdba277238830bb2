import {
  addressOf,
  BOOK_FILES,
  type BookFile,
  GSTR1_FILES,
  type Gstr1File,
  type GstSummary,
  getGstFile,
} from '@nikhaar/contract';
import { color, formatCount, Muted, radius, text } from '@nikhaar/shared-ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

type File = BookFile | Gstr1File;

const FILES: Record<File, [name: string, holds: string]> = {
  register: ['Register', 'Every bill and credit note'],
  rates: ['Totals', 'By rate and HSN or SAC'],
  advances: ['Open advances', 'At the month’s end'],
  b2b: ['b2b', 'Invoices to businesses'],
  b2cs: ['b2cs', 'Sales to consumers'],
  cdnr: ['cdnr', 'Credit notes to businesses'],
  exemp: ['exemp', 'Sales at 0%'],
  'hsn-b2b': ['hsn (b2b)', 'Codes, businesses'],
  'hsn-b2c': ['hsn (b2c)', 'Codes, consumers'],
  docs: ['docs', 'Numbers used'],
};

const Heading = styled.h3`
  margin-bottom: 8px;
  overflow-wrap: anywhere;
  font-family: inherit;
  font-size: ${text.control};
  font-weight: 600;
`;

const Links = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
  gap: 8px;
  margin-bottom: 8px;

  a {
    display: flex;
    align-items: center;
    gap: 12px;
    height: 100%;
    padding: 8px 12px;
    border: 1px solid ${color.line};
    border-radius: ${radius.field};
    text-decoration: none;
  }

  a:hover {
    border-color: ${color.plum};
  }

  svg {
    flex: none;
    color: ${color.rani};
  }
`;

interface MonthFilesProps {
  salonId: number;
  month: string;
  summary: GstSummary;
}

export function MonthFiles({ salonId, month, summary }: MonthFilesProps): ReactNode {
  function link(file: File, gstin?: string, rowCount?: number): ReactNode {
    const [name, holds] = FILES[file];
    return (
      <li key={file}>
        <a download href={addressOf(getGstFile, { params: { id: salonId }, query: { month, file, gstin } })}>
          <Download size={20} />
          <div>
            <strong>{name}</strong>{' '}
            <Muted>{rowCount ? `${holds}, ${formatCount(rowCount, 'row')}` : holds}</Muted>
          </div>
        </a>
      </li>
    );
  }

  return (
    <>
      <div>
        <Heading>For your accountant, as CSV</Heading>
        <Links>{BOOK_FILES.map((file) => link(file))}</Links>
      </div>
      {summary.returns.map(({ gstin, rows }) => {
        const empty = GSTR1_FILES.filter((file) => !rows[file]);
        return (
          <div key={gstin}>
            <Heading>GSTR-1 of {gstin}</Heading>
            <Links>{GSTR1_FILES.map((file) => Boolean(rows[file]) && link(file, gstin, rows[file]))}</Links>
            {empty.length > 0 && (
              <Muted>Nothing to report in {empty.map((file) => FILES[file][0]).join(', ')}.</Muted>
            )}
          </div>
        );
      })}
    </>
  );
}
