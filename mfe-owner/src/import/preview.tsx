import { isApiError } from '@nikhaar/contract';
import {
  Button,
  bottomBarHeight,
  Card,
  CardTitle,
  color,
  errorMessage,
  formatCount,
  Muted,
  Notice,
  PageSpinner,
  Select,
  Spinner,
  shadow,
} from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { ColumnMapping } from './column-mapping';
import type { Kind, Report } from './kinds';
import { MovingChoices } from './moving-choices';
import { Namesakes } from './namesakes';
import { Bar, Stack } from './preview-parts';
import { ProblemLines } from './problem-lines';
import { ReadyLines } from './ready-lines';
import { SkippedLines } from './skipped-lines';
import { TaxChoices } from './tax-choices';
import { Totals } from './totals';
import { UnknownNames } from './unknown-names';
import { type Draft, usePreview } from './use-preview';

const Footer = styled(Card)`
  position: sticky;
  bottom: calc(8px + ${bottomBarHeight});
  padding-block: 12px;
  border-color: ${color.control};
  box-shadow: ${shadow.raised};
`;

const Heading = styled(CardTitle)`
  outline: none;
`;

/** How many problems and questions stand in the way of importing. */
function openCount({ errors, namesakes }: Report): number {
  return errors.length + namesakes.filter(({ answered }) => !answered).length;
}

function summaryOf(report: Report, { noun }: Kind): string {
  const { errors, rows, new_count, updated_count } = report;
  if (errors.length > 0) return `${formatCount(errors.length, 'problem')} to settle first`;
  if (openCount(report) > 0) return `${formatCount(openCount(report), 'question')} to answer first`;
  if (rows.length === 0) return 'Every line is left out';
  if (updated_count > 0)
    return `${formatCount(new_count, `new ${noun}`)}, and ${updated_count} to add details to`;
  if (new_count === 0) return 'You have all of these already';
  return `${formatCount(new_count, `new ${noun}`)} ready`;
}

interface PreviewProps extends Draft {
  onBack: () => void;
  onImported: (report: Report) => void;
}

export function Preview({ onBack, onImported, ...draft }: PreviewProps): ReactNode {
  const { kind, salonId, file } = draft;
  const [{ data: report, error, isFetching, refetch }, edits] = usePreview(draft);
  const write = useWrite();
  const save = useMutation({
    mutationFn: (): Promise<Report> =>
      write(kind.call, { params: { id: salonId }, body: edits.options, file }),
    onSuccess: (result) => onImported(result),
    // After a lost answer the preview stays as it is, so that the same request can be sent again.
    onError: (refusal) => (isApiError(refusal, 400) || isApiError(refusal, 409)) && refetch(),
  });

  // A settled line leaves the page, and would take the keyboard's focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!isFetching && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [isFetching]);

  return (
    <Stack>
      <Bar>
        <div>
          <Heading ref={heading} tabIndex={-1}>
            Check before importing
          </Heading>
          <Muted>{file.name}</Muted>
        </div>
        {report && report.sheets.length > 1 && (
          <Select
            label="Sheet"
            value={edits.options.sheet ?? report.sheet ?? ''}
            onChange={(event) => edits.setSheet(event.target.value)}
          >
            {report.sheets.map((sheet) => (
              <option key={sheet} value={sheet}>
                Sheet: {sheet}
              </option>
            ))}
          </Select>
        )}
        <Button variant="outline" size="small" onClick={onBack}>
          Start Again
        </Button>
      </Bar>

      {error && (
        <Notice kind="error" title="This could not be read">
          <p>{errorMessage(error)}</p>
          {!isApiError(error, 400) && !isApiError(error, 413) && (
            <Button variant="outline" size="small" onClick={() => refetch()}>
              Retry
            </Button>
          )}
        </Notice>
      )}
      {!report && !error && <PageSpinner label="Reading the file" />}
      {report && (
        <>
          <ColumnMapping kind={kind} report={report} edits={edits} />
          {(kind.id === 'services' || kind.id === 'products') && (
            <TaxChoices errors={report.errors} edits={edits} />
          )}
          <MovingChoices kind={kind} report={report} edits={edits} />
          <UnknownNames report={report} edits={edits} />
          <ProblemLines kind={kind} errors={report.errors} edits={edits} />
          <Namesakes namesakes={report.namesakes} edits={edits} />
          <Totals totals={report.totals} />
          <ReadyLines kind={kind} rows={report.rows} edits={edits} />
          <SkippedLines skipped={report.skipped} edits={edits} />
          {save.error && <Notice kind="error">{errorMessage(save.error)}</Notice>}
          <Footer>
            <Bar>
              <p role="status">
                {isFetching ? (
                  <>
                    <Spinner /> Checking
                  </>
                ) : (
                  summaryOf(report, kind)
                )}
              </p>
              <Button
                busy={save.isPending}
                disabled={
                  isFetching || openCount(report) > 0 || report.new_count + report.updated_count === 0
                }
                onClick={() => save.mutate()}
              >
                Import{' '}
                {openCount(report) === 0 && formatCount(report.new_count + report.updated_count, kind.noun)}
              </Button>
            </Bar>
          </Footer>
        </>
      )}
    </Stack>
  );
}
