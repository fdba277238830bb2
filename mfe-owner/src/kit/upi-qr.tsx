import { Button, color, formatRupees, Muted, radius, text } from '@nikhaar/shared-ui';
import { type UpiPayment, upiLink } from '@nikhaar/shared-ui/salon';
import { Copy } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';

const Frame = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 8px 20px;
  padding: 12px;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
`;

const Words = styled.div`
  display: grid;
  flex: 1 1 160px;
  justify-items: start;
  gap: 4px;
  overflow-wrap: anywhere;

  strong {
    font-size: ${text.h3};
  }
`;

/** A QR code for an exact amount, with the id to type where scanning is not possible. */
export function UpiQr(payment: UpiPayment): ReactNode {
  const { upiId, payee, amount } = payment;
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(upiId);
      setOutcome('Copied');
    } catch {
      setOutcome('Select the id to copy it');
    }
  }

  return (
    <Frame>
      <QRCodeSVG
        value={upiLink(payment)}
        size={184}
        level="M"
        marginSize={4}
        title={`UPI QR code to pay ${formatRupees(amount)} to ${payee}`}
      />
      <Words>
        <strong>{formatRupees(amount)}</strong>
        <Muted>Scan with any UPI app to pay {payee}</Muted>
        <span>{upiId}</span>
        <Button variant="outline" size="small" onClick={copy}>
          <Copy />
          Copy UPI ID
        </Button>
        <Muted role="status">{outcome}</Muted>
      </Words>
    </Frame>
  );
}
