import { isApiError } from '@nikhaar/contract';
import { Button, errorMessage, formatTime, Notice } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Choices = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 8px;
`;

export function clashIn(error: unknown): string | undefined {
  return isApiError(error, 409) && error.code === 'clash' ? error.message : undefined;
}

interface DeskNoticesProps {
  clash: string | null | undefined;
  clashTitle?: string;
  warnings?: readonly string[];
  /** A later start that is free, to take instead of the clash. */
  nextFree?: string | null;
  onTake?: (start: string) => void;
  /** Why saving failed. A clash is shown from `clash` instead. */
  error: unknown;
  overrideLabel: string;
  busy: boolean;
  onOverride: (clash: string) => void;
}

/** The override is a button of its own, away from Save, so that a double tap cannot double-book anyone. */
export function DeskNotices({
  clash,
  clashTitle = 'That time is taken',
  warnings = [],
  nextFree,
  onTake,
  error,
  overrideLabel,
  busy,
  onOverride,
}: DeskNoticesProps): ReactNode {
  return (
    <>
      {warnings.length > 0 && <Notice kind="warning">{warnings.join('. ')}.</Notice>}
      {Boolean(error) && !clashIn(error) && <Notice kind="error">{errorMessage(error)}</Notice>}
      {clash && (
        <Notice kind="error" title={clashTitle}>
          {clash}
          <Choices>
            {nextFree && (
              <Button size="small" disabled={busy} onClick={() => onTake?.(nextFree)}>
                Free at {formatTime(nextFree)}
              </Button>
            )}
            <Button variant="outline" size="small" disabled={busy} onClick={() => onOverride(clash)}>
              {overrideLabel}
            </Button>
          </Choices>
        </Notice>
      )}
    </>
  );
}
