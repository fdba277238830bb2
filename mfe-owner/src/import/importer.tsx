import type { ImportReport } from '@nikhaar/contract';
import { Button, ButtonLink, Card, EmptyState, formatCount } from '@nikhaar/shared-ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { LeaveGuard } from '../salons/parts/leave-guard';
import type { ImportedRow, Kind } from './kinds';
import { Preview } from './preview';
import { SourceForm } from './source-form';

interface ImporterProps {
  kind: Kind;
  salonId: number;
}

interface Imported extends ImporterProps {
  report: ImportReport<ImportedRow>;
}

function Result({ kind, salonId, report, onAgain }: Imported & { onAgain: () => void }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);

  const known = report.rows.length - report.new_count;
  const unchanged = `${formatCount(known, `other ${kind.noun}`)} that you had already stayed unchanged.`;
  return (
    <Card ref={card} tabIndex={-1} role="status">
      <EmptyState
        title={`${formatCount(report.new_count, kind.noun)} imported`}
        text={known > 0 && unchanged}
      >
        <ButtonLink to={`${kind.listPath}?salon=${salonId}`}>View {kind.label}</ButtonLink>
        <Button variant="outline" onClick={onAgain}>
          Import More
        </Button>
      </EmptyState>
    </Card>
  );
}

/** The three steps of an import: choose a source, check its preview, see the result. */
export function Importer({ kind, salonId }: ImporterProps): ReactNode {
  // Kept here, so that going back from the preview finds the text still there.
  const [pasted, setPasted] = useState('');
  const [file, setFile] = useState<File>();
  const [imported, setImported] = useState<Imported>();

  function finish(report: Imported['report']): void {
    setImported({ kind, salonId, report });
    setFile(undefined);
    setPasted('');
  }

  if (imported) return <Result {...imported} onAgain={() => setImported(undefined)} />;
  return (
    <>
      {(file || pasted.trim()) && <LeaveGuard />}
      {file ? (
        <Preview
          kind={kind}
          salonId={salonId}
          file={file}
          onBack={() => setFile(undefined)}
          onImported={finish}
        />
      ) : (
        <SourceForm kind={kind} pasted={pasted} onPaste={setPasted} onChoose={setFile} />
      )}
    </>
  );
}
