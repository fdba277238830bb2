import { Button, ButtonLink, Card, EmptyState, formatCount } from '@nikhaar/shared-ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Kind, Report } from './kinds';
import { Preview } from './preview';
import { SourceForm } from './source-form';

/** What the owner has brought. The text outlasts its preview, so that going back finds it still there. */
export interface Source {
  pasted: string;
  file?: File;
}

interface ImporterProps {
  kind: Kind;
  salonId: number;
  isShown: boolean;
  source: Source;
  onSource: (source: Source) => void;
  onImported: (report: Report, file: File) => void;
  /** Leads to the following step. The last has none. */
  next: ReactNode;
}

interface Imported extends Pick<ImporterProps, 'kind' | 'salonId'> {
  report: Report;
}

function Result({
  kind,
  salonId,
  report,
  next,
  onAgain,
}: Imported & { next: ReactNode; onAgain: () => void }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);

  const { rows, new_count, updated_count } = report;
  const known = rows.filter((row) => row.known).length - updated_count;
  const others = [
    updated_count > 0 && `${formatCount(updated_count, kind.noun)} that you had already gained details.`,
    known > 0 && `${formatCount(known, `other ${kind.noun}`)} that you had already stayed unchanged.`,
  ].filter(Boolean);
  return (
    <Card ref={card} tabIndex={-1} role="status">
      <EmptyState
        title={`${formatCount(new_count + updated_count, kind.noun)} imported`}
        text={others.join(' ')}
      >
        {next}
        <ButtonLink variant={next ? 'outline' : 'primary'} to={`${kind.listPath}?salon=${salonId}`}>
          View {kind.listLabel}
        </ButtonLink>
        <Button variant="outline" onClick={onAgain}>
          Import More
        </Button>
      </EmptyState>
    </Card>
  );
}

/** The three steps of an import: choose a source, check its preview, see the result. */
export function Importer({
  kind,
  salonId,
  isShown,
  source,
  onSource,
  onImported,
  next,
}: ImporterProps): ReactNode {
  const { pasted, file } = source;
  const [imported, setImported] = useState<Imported>();

  function finish(report: Report): void {
    setImported({ kind, salonId, report });
    onSource({ pasted: '' });
    if (file) onImported(report, file);
  }

  if (imported && !file) return <Result {...imported} next={next} onAgain={() => setImported(undefined)} />;
  return file ? (
    <Preview
      kind={kind}
      salonId={salonId}
      file={file}
      isShown={isShown}
      onBack={() => onSource({ pasted })}
      onImported={finish}
    />
  ) : (
    <SourceForm
      kind={kind}
      pasted={pasted}
      onPaste={(text) => onSource({ pasted: text })}
      onChoose={(chosen) => onSource({ pasted, file: chosen })}
    />
  );
}
