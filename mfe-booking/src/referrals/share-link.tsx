import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { Card, CopyLinkButton, media, radius, TextField, WhatsAppButton } from '@nikhaar/shared-ui';
import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 16px 32px;

  img {
    width: 100%;
    height: 140px;
    border-radius: ${radius.field};
    object-fit: cover;
  }

  ${media.desktop} {
    grid-template-columns: 300px minmax(0, 1fr);

    img {
      height: 200px;
    }
  }
`;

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
    <Frame>
      <img src="/images/salon-4.svg" alt="" />
      <div>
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
      </div>
    </Frame>
  );
}
