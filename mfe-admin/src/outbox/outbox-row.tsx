import { type OutboxNotification, retryMessage } from '@nikhaar/contract';
import { ButtonLink, color, formatDateTime, Muted, Tag } from '@nikhaar/shared-ui';
import { ActionButton, Inline, Row, RowDetails, UserText } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useAdminAction } from '../kit/use-admin-action';
import { OUTBOX_LOOKS } from './outbox-looks';

const Content = styled.details`
  summary {
    width: fit-content;
    padding: 4px 0;
    cursor: pointer;
    font-weight: 600;
  }

  > div {
    display: grid;
    justify-items: start;
    gap: 12px;
    margin-top: 4px;
    padding-left: 12px;
    border-left: 2px solid ${color.line};
  }
`;

const DELIVERED: Record<string, string> = { delivered: 'Delivered', read: 'Read' };

function MailedLink({ label, path }: NonNullable<OutboxNotification['link']>): ReactNode {
  if (!path) return <Muted>{`The link “${label}” is secret, so only the recipient sees it.`}</Muted>;
  // An admin cannot open a customer's or an owner's own pages.
  if (/^\/(profile|dashboard)/.test(path)) return <Muted>{`${label}: ${path}`}</Muted>;
  return (
    <ButtonLink size="small" variant="outline" to={path}>
      {label}
    </ButtonLink>
  );
}

export function OutboxRow({ notification }: { notification: OutboxNotification }): ReactNode {
  const { id, via, recipient, status, subject, text, link, last_error, delivery } = notification;
  const act = useAdminAction(`#${id} to ${recipient}`);
  const { label, tone } = OUTBOX_LOOKS[status];

  return (
    <Row>
      <RowDetails>
        <Inline>
          <strong>{subject}</strong>
          <Tag $tone={tone}>{label}</Tag>
          {delivery && DELIVERED[delivery] && <Tag $tone="success">{DELIVERED[delivery]}</Tag>}
        </Inline>
        <Muted>{`#${id} · ${recipient} · ${formatDateTime(notification.created_at)}`}</Muted>
        {status === 'kept' && <Muted>Not sent: this is a demo, or no provider was set.</Muted>}
        {last_error && <Muted>{`Last attempt: ${last_error}`}</Muted>}
        {notification.fell_back && <Muted>An SMS was queued in its place.</Muted>}
        {last_error && status === 'waiting' && (
          <Muted>{`Next attempt: ${formatDateTime(notification.due_at)}`}</Muted>
        )}
        <Content>
          <summary>{`Read ${via}`}</summary>
          <div>
            <UserText>{text}</UserText>
            {link && <MailedLink {...link} />}
          </div>
        </Content>
      </RowDetails>
      {notification.can_retry && (
        <ActionButton action={() => act(retryMessage, { params: { id } }, 'Message queued again')}>
          Retry
        </ActionButton>
      )}
    </Row>
  );
}
