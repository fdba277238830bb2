import type { SkippedLine } from '@nikhaar/contract';
import { Button, formatCount, Muted } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Bar, Folding, LineList, LineNumber } from './preview-parts';
import type { PreviewEdits } from './use-preview';

const Line = styled(Bar)`
  padding-block: 8px;
`;

export function SkippedLines({ skipped, edits }: { skipped: SkippedLine[]; edits: PreviewEdits }): ReactNode {
  if (skipped.length === 0) return null;
  const leftOut = new Set(edits.options.leave_out);
  return (
    <Folding>
      <summary>
        <strong>{formatCount(skipped.length, 'line')} skipped</strong>
      </summary>
      <LineList label="Skipped lines" items={skipped}>
        {({ line, text, message }) => (
          <Line>
            <p>
              <LineNumber>Line {line}</LineNumber> {text.slice(0, 120)}
            </p>
            <Muted>{message}</Muted>
            {leftOut.has(line) && (
              <Button
                variant="outline"
                size="small"
                aria-label={`Put back line ${line}`}
                onClick={() => edits.putBack(line)}
              >
                Put Back
              </Button>
            )}
          </Line>
        )}
      </LineList>
    </Folding>
  );
}
