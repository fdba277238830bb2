import { Printer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createGlobalStyle, styled } from 'styled-components';
import { Button } from '../../actions/button';
import { useT } from '../../language/use-t';
import { Card } from '../../layout/card';
import { text } from '../../theme/tokens';
import { Sheet } from './paper-styles';

type Paper = 'a4' | 'roll';

const MM_PER_PX = 25.4 / 96;
/** The margins, and some slack for lines that break differently on paper. */
const ROLL_SPARE_MM = 14;

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  font-size: ${text.control};
`;

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  @media print {
    display: none;
  }
`;

/** It is laid out unseen at the paper's width, so that a roll can be cut to its length. */
const Copy = styled.div<{ $paper: Paper }>`
  ${({ $paper }) => ($paper === 'a4' ? 'font-size: 10.5pt;' : 'width: 72mm; font-size: 9pt; line-height: 1.3;')}
  /* A thermal printer has no greys. */
  color: black;

  ${Sheet} {
    --quiet: black;
    --rule: 1px ${({ $paper }) => ($paper === 'a4' ? 'solid' : 'dashed')} black;
  }

  @media screen {
    position: fixed;
    top: 0;
    visibility: hidden;
  }
`;

const PrintAlone = createGlobalStyle<{ $page: string }>`
  @page {
    ${({ $page }) => $page}
  }

  @media print {
    body {
      background: none;
    }

    body > :not([data-print-copy]) {
      display: none !important;
    }
  }
`;

interface PrintJobProps {
  paper: Paper;
  onDone: () => void;
  children: ReactNode;
}

function PrintJob({ paper, onDone, children }: PrintJobProps): ReactNode {
  const copy = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState<string>();

  useEffect(() => {
    const length = Math.ceil((copy.current?.offsetHeight ?? 0) * MM_PER_PX) + ROLL_SPARE_MM;
    // A page that is shorter than it is wide would be turned on its side.
    setPage(
      paper === 'a4' ? 'size: A4; margin: 16mm;' : `size: 80mm ${Math.max(length, 81)}mm; margin: 4mm;`,
    );
  }, [paper]);
  useEffect(() => {
    window.addEventListener('afterprint', onDone);
    return () => window.removeEventListener('afterprint', onDone);
  }, [onDone]);
  useEffect(() => {
    if (page) window.print();
  }, [page]);

  return createPortal(
    <Copy ref={copy} data-print-copy $paper={paper}>
      {page && <PrintAlone $page={page} />}
      {children}
    </Copy>,
    document.body,
  );
}

interface PrintableProps {
  name: string;
  render: (isWide: boolean) => ReactNode;
  /** It is not for a roll. */
  isA4Only?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** A document in a card, with buttons that print it alone on A4 or on an 80 mm roll. */
export function Printable({ name, render, isA4Only, children }: PrintableProps): ReactNode {
  const t = useT();
  // Each press is a job of its own, since some browsers never say that the last one ended.
  const [job, setJob] = useState<{ paper: Paper; count: number }>();
  const print = (paper: Paper) => (): void => setJob({ paper, count: (job?.count ?? 0) + 1 });

  return (
    <Frame role="region" aria-label={name}>
      <Buttons>
        {children}
        {!isA4Only && (
          <Button variant="outline" size="small" onClick={print('roll')}>
            <Printer />
            {t('Print 80 mm')}
          </Button>
        )}
        <Button variant="outline" size="small" onClick={print('a4')}>
          <Printer />
          {t('Print A4')}
        </Button>
      </Buttons>
      {render(false)}
      {job && (
        <PrintJob key={job.count} paper={job.paper} onDone={() => setJob(undefined)}>
          {render(job.paper === 'a4')}
        </PrintJob>
      )}
    </Frame>
  );
}
