import { PRODUCT_NAME } from '@nikhaar/contract';
import { Card, CopyLinkButton, paths, TextField, WhatsAppButton } from '@nikhaar/shared-ui';
import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 16px;
`;

export function ShareLink({ code }: { code: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const link = location.origin + paths.auth({ invite: code });
  const message = `I book my salon visits on ${PRODUCT_NAME}. Join with my link: ${link}`;

  return (
    <Card>
      <TextField
        ref={field}
        readOnly
        label="Your link"
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Buttons>
        <CopyLinkButton field={field} />
        <WhatsAppButton message={message} />
      </Buttons>
    </Card>
  );
}
