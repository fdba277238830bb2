import type { Dues, SalonClient } from '@nikhaar/contract';
import {
  Avatar,
  formatCount,
  formatDate,
  formatRupees,
  Muted,
  Notice,
  radius,
  TONES,
  type Tone,
  text,
} from '@nikhaar/shared-ui';
import { History, TriangleAlert, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Words } from '../kit/layout';
import { HeadRow, Panel, TextButton } from './till-styles';

const Name = styled.strong`
  font-size: ${text.lead};
  line-height: 1.3;
`;

export const Strip = styled.div<{ $tone: Tone }>`
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
  padding: 4px 12px;
  border-radius: ${radius.field};
  font-size: ${text.small};
  white-space: pre-line;
  ${({ $tone }) => `background: ${TONES[$tone].fill}; color: ${TONES[$tone].ink};`}

  input {
    flex: none;
    width: 22px;
    height: 22px;
  }
`;

interface ClientCardProps {
  hasClient: boolean;
  /** Undefined while it loads, or if it failed to. */
  client: SalonClient | undefined;
  dues: Dues | undefined;
  hasFailed: boolean;
  collectsDue: boolean;
  onCollect: (collects: boolean) => void;
  onChange: () => void;
  children?: ReactNode;
}

export function ClientCard({
  hasClient,
  client,
  dues,
  hasFailed,
  collectsDue,
  onCollect,
  onChange,
  children,
}: ClientCardProps): ReactNode {
  const since = dues?.open[0]?.since;
  return (
    <Panel as="section" aria-label="Client">
      <HeadRow>
        {client ? <Avatar name={client.name} size={44} /> : <UserRoundPlus />}
        <Words>
          <Name>{client?.name ?? (hasClient ? 'Client' : 'Walk-in')}</Name>
          <Muted>
            {client && `${client.phone_display ?? 'No phone'} · ${formatCount(client.visit_count, 'visit')}`}
            {!hasClient && 'No client on this bill'}
          </Muted>
        </Words>
        <TextButton aria-label={hasClient ? 'Change client' : undefined} onClick={onChange}>
          {hasClient ? 'Change' : 'Choose client'}
        </TextButton>
      </HeadRow>
      {hasFailed && <Notice kind="error">This client's notes and dues could not be loaded.</Notice>}
      {client?.notes && (
        <Strip $tone="error" role="note" aria-label="Private notes">
          <TriangleAlert size={18} />
          <Words>
            <strong>{client.notes}</strong>
          </Words>
        </Strip>
      )}
      {dues && dues.due > 0 && (
        <Strip as="label" $tone="warning">
          <History size={18} />
          <Words>
            <strong>{formatRupees(dues.due)} due</strong> {since && `from ${formatDate(since, 'd MMM')}`}
          </Words>
          <strong>Collect now</strong>
          <input type="checkbox" checked={collectsDue} onChange={({ target }) => onCollect(target.checked)} />
        </Strip>
      )}
      {children}
    </Panel>
  );
}
