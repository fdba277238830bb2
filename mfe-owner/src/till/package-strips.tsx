import { bestMembership, type Till } from '@nikhaar/contract';
import { formatDay, formatRupees } from '@nikhaar/shared-ui';
import { describeLeft } from '@nikhaar/shared-ui/salon';
import { BadgePercent, Ticket, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Words } from '../kit/layout';
import { RupeesField } from '../kit/money-fields';
import { readRupees } from '../kit/typed-money';
import { Strip } from './client-card';
import type { Held } from './draft/cover';
import type { Draft, NewLine } from './draft/draft';
import { serviceLine } from './draft/new-lines';
import type { Sums } from './draft/sums';
import { TillDialog } from './till-dialog';
import { TextButton } from './till-styles';

const Action = styled(TextButton)`
  margin-block: -4px;
  color: inherit;
  text-decoration: underline;
`;

interface WalletDialogProps {
  wallet: Sums['wallet'];
  onSave: (limit: number | undefined) => void;
  onClose: () => void;
}

function WalletDialog({ wallet: { amount, most }, onSave, onClose }: WalletDialogProps): ReactNode {
  const [typed, setTyped] = useState(String(amount));
  const { value, error: fault } = readRupees(typed);
  const error = fault ?? (value > most ? `At most ${formatRupees(most)}` : undefined);
  return (
    <TillDialog
      title="Pay from the Wallet"
      submitLabel="Done"
      onSubmit={() => error || onSave(value === most ? undefined : value)}
      onClose={onClose}
    >
      <RupeesField
        data-first
        label="From the wallet (₹)"
        hint={`Up to ${formatRupees(most)}, or 0 to keep it for another day`}
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
      />
    </TillDialog>
  );
}

/** Sittings outlast their service's place on the menu, so the package may be all that knows of it. */
function sittingLine(till: Till, draft: Draft, { service_id, service_name, service_price }: Held): NewLine {
  const service = till.services.find(({ id }) => id === service_id) ?? {
    id: service_id ?? 0,
    name: service_name ?? '',
    price: service_price ?? 0,
    audience: 'everyone',
    category: 'Other',
  };
  return serviceLine(till, draft, { ...service, price_from: false });
}

const until = ({ expires_on }: Held): string =>
  expires_on ? ` · until ${formatDay(expires_on, 'd MMM yyyy')}` : '';

interface PackageStripsProps {
  till: Till;
  draft: Draft;
  sums: Sums;
  onAdd: (line: NewLine) => void;
  onLimit: (limit: number | undefined) => void;
}

/** What the bill's client has paid for ahead, as it will stand after this bill. */
export function PackageStrips({
  till,
  draft,
  sums: { cover, wallet },
  onAdd,
  onLimit,
}: PackageStripsProps): ReactNode {
  const [isLimiting, setIsLimiting] = useState(false);
  const membership = bestMembership(cover.own);
  return (
    <>
      {cover.own
        .filter(({ kind }) => kind === 'sittings')
        .map((held) => (
          <Strip key={held.key} $tone="success" role="group" aria-label={held.name}>
            <Ticket size={18} />
            <Words>
              <strong>{held.name}</strong> · {describeLeft({ ...held, left: held.remaining })} after this bill
              {until(held)}
            </Words>
            {held.remaining > 0 && (
              <Action
                aria-label={`Use one more of ${held.name}`}
                onClick={() => onAdd(sittingLine(till, draft, held))}
              >
                Use one more
              </Action>
            )}
          </Strip>
        ))}
      {membership && (
        <Strip $tone="success" role="group" aria-label={membership.name}>
          <BadgePercent size={18} />
          <Words>
            <strong>{membership.name}</strong> · {describeLeft({ ...membership, left: 1 })}
            {until(membership)}
          </Words>
        </Strip>
      )}
      {wallet.holds > 0 && (
        <Strip $tone="success" role="group" aria-label="Wallet">
          <Wallet size={18} />
          <Words>
            <strong>Wallet {formatRupees(wallet.holds)}</strong>
            {wallet.amount > 0 &&
              ` · pays ${formatRupees(wallet.amount)}, leaving ${formatRupees(wallet.holds - wallet.amount)}`}
            {wallet.amount === 0 && wallet.most > 0 && ' · not used on this bill'}
          </Words>
          {wallet.most > 0 && (
            <Action
              aria-label="Change what the wallet pays"
              aria-haspopup="dialog"
              onClick={() => setIsLimiting(true)}
            >
              Change
            </Action>
          )}
        </Strip>
      )}
      {isLimiting && (
        <WalletDialog
          wallet={wallet}
          onSave={(limit) => {
            onLimit(limit);
            setIsLimiting(false);
          }}
          onClose={() => setIsLimiting(false)}
        />
      )}
    </>
  );
}
