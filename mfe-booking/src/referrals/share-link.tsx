import { PRODUCT_NAME } from '@nikhaar/contract';
import { Button, ButtonLink, Card, paths, TextField } from '@nikhaar/shared-ui';
import { Check, Copy, MessageCircle } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 16px;
`;

export function ShareLink({ code }: { code: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = location.origin + paths.auth({ invite: code });
  const message = `I book my salon visits on ${PRODUCT_NAME}. Join with my link: ${link}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      field.current?.select();
    }
  }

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
        <Button onClick={copy} aria-live="polite">
          {copied ? <Check /> : <Copy />}
          {copied ? 'Copied' : 'Copy Link'}
        </Button>
        <ButtonLink
          variant="outline"
          to={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          <MessageCircle />
          WhatsApp
        </ButtonLink>
      </Buttons>
    </Card>
  );
}
