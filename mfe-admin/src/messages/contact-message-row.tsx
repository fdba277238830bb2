import { CONTACT_TOPICS, type ContactMessage, PRODUCT_NAME, setMessageHandled } from '@nikhaar/contract';
import { ButtonLink, formatDateTime, Muted, Tag } from '@nikhaar/shared-ui';
import { ActionButton, Inline, Row, RowDetails, UserText } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { useAdminAction } from '../kit/use-admin-action';

export function ContactMessageRow({ message }: { message: ContactMessage }): ReactNode {
  const { id, name, email, topic, created_at, handled_at } = message;
  const act = useAdminAction(`#${id} from ${name}`);
  const setHandled = (handled: boolean, done: string): Promise<void> =>
    act(setMessageHandled, { params: { id }, body: { handled } }, done);
  const subject = encodeURIComponent(`Your message to ${PRODUCT_NAME} (#${id})`);

  return (
    <Row>
      <RowDetails>
        <Inline>
          <strong>{name}</strong>
          <Tag>{CONTACT_TOPICS[topic]}</Tag>
        </Inline>
        <Muted>{`#${id} · ${email} · ${formatDateTime(created_at)}`}</Muted>
        <UserText>{message.message}</UserText>
        {handled_at && <Muted>{`Handled ${formatDateTime(handled_at)}`}</Muted>}
      </RowDetails>
      <Inline>
        <ButtonLink size="small" variant="outline" to={`mailto:${email}?subject=${subject}`}>
          Reply by Email
        </ButtonLink>
        {handled_at ? (
          <ActionButton variant="outline" action={() => setHandled(false, 'Message reopened')}>
            Reopen
          </ActionButton>
        ) : (
          <ActionButton action={() => setHandled(true, 'Message handled')}>Mark as Handled</ActionButton>
        )}
      </Inline>
    </Row>
  );
}
