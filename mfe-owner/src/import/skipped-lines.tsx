import type { SkippedLine } from '@nikhaar/contract';
import { Button, formatCount, Muted } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Bar, Folding, LineList, LineNumber } from './preview-parts';
import { keyOfPlace, type PreviewEdits } from './use-preview';

/** So few are shown unasked, since a service that lost its price can pass for a heading. */
const FEW = 20;

const Line = styled(Bar)`
  padding-block: 8px;
`;

export function SkippedLines({ skipped, edits }: { skipped: SkippedLine[]; edits: PreviewEdits }): ReactNode {
  if (skipped.length === 0) return null;
  const leftOut = new Set(edits.options.leave_out_parts?.map(keyOfPlace));

  function wayBack(line: SkippedLine): ReactNode {
    const isLeftOut = leftOut.has(keyOfPlace(line));
    if (!isLeftOut && !line.can_keep) return null;
    const label = isLeftOut ? 'Put Back' : 'Keep';
    return (
      <Button
        variant="outline"
        size="small"
        aria-label={`${label} line ${line.line}`}
        onClick={() => (isLeftOut ? edits.putBack(line) : edits.correct(line, {}))}
      >
        {label}
      </Button>
    );
  }

  return (
    <Folding open={skipped.length <= FEW}>
      <summary>
        <strong>{formatCount(skipped.length, 'line')} skipped</strong>
      </summary>
      <LineList label="Skipped lines" items={skipped}>
        {(line) => (
          <Line>
            <div>
              <LineNumber>Line {line.line}</LineNumber> {line.text.slice(0, 120)}
              <Muted>{line.message}</Muted>
            </div>
            {wayBack(line)}
          </Line>
        )}
      </LineList>
    </Folding>
  );
}
