import { inLanguage, PRODUCT_NAME, paths } from '@nikhaar/contract';
import { Card, CopyLinkButton, media, radius, TextField, useT, WhatsAppButton } from '@nikhaar/shared-ui';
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
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const link = location.origin + inLanguage(t.language, paths.auth({ invite: code }));
  const message = t('I book my salon visits on {product}. Join with my link: {link}', {
    product: PRODUCT_NAME,
    link,
  });

  return (
    <Frame>
      <img src="/images/salon-4.svg" alt="" />
      <div>
        <TextField
          ref={field}
          readOnly
          label={t('Your link')}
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
