import { Button, color, formatRupees, media, radius, shadow, text } from '@nikhaar/shared-ui';
import { onFirstClick } from '@nikhaar/shared-ui/dashboard';
import { Banknote, Check, Clock, CreditCard, QrCode, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { TextButton } from '../till-styles';

export type PayWay = 'cash' | 'upi' | 'card' | 'later' | 'split';

const WAYS = [
  { way: 'cash', label: 'Cash', icon: Banknote },
  { way: 'upi', label: 'UPI', icon: QrCode },
  { way: 'card', label: 'Card', icon: CreditCard },
  { way: 'later', label: 'Pay later', icon: Clock },
] as const;

/** On a phone the pay bar takes the place of the dashboard's tabs. Hidden, and not just covered, they take no focus. */
const Room = createGlobalStyle`
  ${media.phone} {
    html:root { --bottom-bar: calc(144px + env(safe-area-inset-bottom)); scroll-padding-bottom: 160px; }
    body nav[data-bottom-bar] { display: none; }
  }
`;

const Bar = styled.section`
  position: sticky;
  z-index: 21;
  bottom: 0;
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 10px 16px 16px;
  border-top: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.raised};

  ${media.phone} {
    position: fixed;
    inset: auto 0 0;
    padding-bottom: calc(12px + env(safe-area-inset-bottom));
    border-radius: ${radius.card} ${radius.card} 0 0;
  }

  ${media.desktop} {
    border-radius: 0 0 ${radius.card} ${radius.card};
    box-shadow: none;
  }
`;

const Total = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  min-height: 48px;
  font-weight: 600;

  ${TextButton} {
    display: flex;
    align-items: flex-end;
    margin-top: -22px;
  }

  output {
    font-size: 2rem;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
`;

const Ways = styled.div`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 8px;

  button {
    flex-direction: column;
    gap: 4px;
    min-height: 64px;
    padding: 0;
    border-radius: ${radius.field};
    font-size: ${text.control};
    white-space: nowrap;
  }
`;

interface PayBarProps {
  toCollect: number;
  /** The bill itself leaves something to pay, apart from the tip. */
  canSplit: boolean;
  isBlocked: boolean;
  isBusy: boolean;
  /** The way that was chosen last, which shows the spinner. */
  chosen: PayWay | undefined;
  notice: ReactNode;
  onChoose: (way: PayWay) => void;
}

export function PayBar({
  toCollect,
  canSplit,
  isBlocked,
  isBusy,
  chosen,
  notice,
  onChoose,
}: PayBarProps): ReactNode {
  const ways =
    toCollect === 0 && !isBlocked ? [{ way: 'cash', label: 'Finish Bill', icon: Check } as const] : WAYS;
  return (
    <Bar aria-label="Payment">
      <Room />
      {notice}
      <Total>
        <div>
          To collect
          {canSplit && (
            <TextButton disabled={isBusy || isBlocked} onClick={() => onChoose('split')}>
              <Split />
              Split payment
            </TextButton>
          )}
        </div>
        <output aria-label="To collect">{formatRupees(toCollect)}</output>
      </Total>
      <Ways>
        {ways.map(({ way, label, icon: Icon }) => {
          const busy = isBusy && way === chosen;
          return (
            <Button
              key={way}
              variant={way === 'later' ? 'outline' : 'primary'}
              busy={busy}
              disabled={isBlocked || isBusy || (way === 'later' && !canSplit)}
              // The second half of a double tap on the link that opened the till must not issue its bill.
              onClick={onFirstClick(() => onChoose(way))}
            >
              {!busy && <Icon />}
              {label}
            </Button>
          );
        })}
      </Ways>
    </Bar>
  );
}
