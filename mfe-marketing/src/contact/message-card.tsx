import { Button, Card, EmptyState } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { ContactForm, type Receipt } from './contact-form';

// The button that had the focus has just gone, and a screen reader should hear what took its place.
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function MessageCard(): ReactNode {
  const [receipt, setReceipt] = useState<Receipt>();
  return (
    <Card $raised>
      {receipt ? (
        <div ref={takeFocus} role="status" tabIndex={-1} style={{ outline: 'none' }}>
          <EmptyState
            title="Message sent"
            text={`Thank you. We will reply to ${receipt.email}. Your reference is #${receipt.id}.`}
          >
            <Button variant="outline" onClick={() => setReceipt(undefined)}>
              Send Another Message
            </Button>
          </EmptyState>
        </div>
      ) : (
        <ContactForm onSent={setReceipt} />
      )}
    </Card>
  );
}
