import { listPageErrors, type ReleasedVersion, type VersionState } from '@nikhaar/contract';
import {
  Button,
  ErrorState,
  formatCount,
  formatDateTime,
  Muted,
  Tag,
  type Tone,
  text,
} from '@nikhaar/shared-ui';
import { Inline, Row, RowDetails, UserText } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { FRESH } from '../kit/use-admin-action';

const STATES: Record<VersionState, { label: string; tone: Tone }> = {
  live: { label: 'Live', tone: 'success' },
  canary: { label: 'Canary', tone: 'warning' },
  preview: { label: 'Preview', tone: 'info' },
  stored: { label: 'Stored', tone: 'neutral' },
};

const Errors = styled.div`
  display: grid;
  gap: 12px;
  margin-top: 12px;
  overflow-wrap: anywhere;

  summary {
    cursor: pointer;
  }

  pre {
    margin: 8px 0 0;
    font-size: ${text.caption};
    white-space: pre-wrap;
  }
`;

function ErrorList({ remote, version }: { remote: string; version: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    ...apiQuery(listPageErrors, { query: { remote, version } }),
    ...FRESH,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Muted>Loading…</Muted>;

  return data.map(({ id, side, page, message, stack, count, last_seen_at }) => (
    <details key={id}>
      <summary>
        {message}
        <Muted>
          {formatCount(count, 'time')} {side === 'browser' ? 'in the browser' : 'on the server'}
          {page && ` at ${page}`} · last {formatDateTime(last_seen_at)}
        </Muted>
      </summary>
      <pre>{stack || 'No stack trace.'}</pre>
    </details>
  ));
}

export function VersionRow({ remote, released }: { remote: string; released: ReleasedVersion }): ReactNode {
  const { version, state, percent, stored_at, origin, note, browser_errors, server_errors } = released;
  const [isOpen, setOpen] = useState(false);
  const hasErrors = browser_errors + server_errors > 0;

  return (
    <>
      <Row>
        <RowDetails>
          <Inline>
            <strong>{version}</strong>
            <Tag $tone={STATES[state].tone}>{STATES[state].label}</Tag>
            {percent > 0 && percent < 100 && <Muted>{`${percent}% of visitors`}</Muted>}
          </Inline>
          {stored_at && <Muted>{`Stored ${formatDateTime(stored_at)}`}</Muted>}
          {origin && (
            <Muted>
              {`Commit ${origin.commit.slice(0, 10)} by ${origin.author}, ${formatDateTime(origin.committed_at)}`}
              {origin.has_changes && ', with uncommitted changes'}
            </Muted>
          )}
          {note && <UserText>{note}</UserText>}
        </RowDetails>
        {hasErrors ? (
          <Button size="small" variant="outline" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {`${formatCount(browser_errors, 'browser error')}, ${formatCount(server_errors, 'server error')}`}
          </Button>
        ) : (
          <Muted>No errors</Muted>
        )}
      </Row>
      {isOpen && (
        <Errors>
          <ErrorList remote={remote} version={version} />
        </Errors>
      )}
    </>
  );
}
