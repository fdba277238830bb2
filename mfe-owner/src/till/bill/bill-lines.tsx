import type { Till, Visit } from '@nikhaar/contract';
import { color, formatPrice, formatRupees, Muted, media, Tag, text } from '@nikhaar/shared-ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Words } from '../../kit/layout';
import type { DraftLine } from '../draft/draft';
import type { Sums } from '../draft/sums';

const List = styled.ul`
  li + li {
    border-top: 1px solid ${color.line};
  }
`;

const Line = styled.button`
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  min-height: 60px;
  padding: 8px 16px;
  outline-offset: -4px;
  line-height: 1.3;
  text-align: start;
  font-variant-numeric: tabular-nums;

  small {
    display: block;
  }

  small,
  s,
  svg {
    color: ${color.muted};
    font-size: ${text.small};
  }

  ${media.hover} {
    &:hover {
      background: ${color.ivory};
    }
  }
`;

const Empty = styled(Muted)`
  padding: 20px 16px;
`;

function detailOf({ kind, quantity, member, second, card }: DraftLine, visit: Visit | undefined): string {
  const parts = {
    service: [
      visit?.client_name,
      quantity > 1 && `Qty ${quantity}`,
      member && `with ${member.name}${second ? ` and ${second.member.name}` : ''}`,
    ],
    product: [`Qty ${quantity}`, member && `sold by ${member.name}`],
    gift_card: [card?.recipient && `For ${card.recipient}`, `${card?.months} months`],
    package: [member && `sold by ${member.name}`],
    wallet: [member && `sold by ${member.name}`],
  };
  return parts[kind].filter(Boolean).join(' · ');
}

function warningOf(
  { kind, itemId, quantity, needsPrice, member }: DraftLine,
  { products }: Till,
): string | undefined {
  if (needsPrice) return 'Enter the final price';
  if (kind === 'service' && !member) return 'Choose who did it';
  const stock = products.find(({ id }) => kind === 'product' && id === itemId)?.stock ?? quantity;
  if (stock >= quantity) return undefined;
  return stock > 0 ? `Only ${stock} in stock` : 'None in stock';
}

interface BillLinesProps {
  till: Till;
  lines: readonly DraftLine[];
  sums: Sums;
  visits: readonly Visit[];
  onOpen: (line: DraftLine) => void;
}

export function BillLines({ till, lines, sums, visits, onOpen }: BillLinesProps): ReactNode {
  if (lines.length === 0) return <Empty>Nothing is on this bill yet. Add a service or a product.</Empty>;
  return (
    <List aria-label="Items">
      {lines.map((line, at) => {
        const full = Math.max(line.price, line.listPrice) * line.quantity;
        const net = full - (sums.lines[at]?.discount ?? 0);
        const { paidBy, membership } = sums.cover.lines[at] ?? {};
        const needsPrice = line.needsPrice && !paidBy;
        const warning = warningOf({ ...line, needsPrice }, till);
        const visit = visits.length > 1 ? visits.find(({ id }) => id === line.visitId) : undefined;
        return (
          <li key={line.key}>
            <Line type="button" aria-haspopup="dialog" onClick={() => onOpen(line)}>
              <Words as="span">
                <strong>{line.name}</strong> <small>{detailOf(line, visit)}</small>{' '}
                {warning && <Tag $tone="warning">{warning}</Tag>}
                {paidBy && <Tag $tone="success">Paid by {paidBy}</Tag>}
                {sums.lines[at]?.byMembership && (
                  <Tag $tone="success">
                    {membership?.name}: {membership?.percent_off}% off
                  </Tag>
                )}
              </Words>{' '}
              {net < full && <s>{formatRupees(full)}</s>} <strong>{formatPrice(net, needsPrice)}</strong>
              <ChevronRight size={18} />
            </Line>
          </li>
        );
      })}
    </List>
  );
}
