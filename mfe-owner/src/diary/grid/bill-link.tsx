import { OPEN_STATUSES, paths, type Visit } from '@nikhaar/contract';
import { color, media } from '@nikhaar/shared-ui';
import { IndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { isBeforeItsDay } from '../../kit/describe-visit';

const Corner = styled(Link)<{ $isCrowded: boolean }>`
  position: absolute;
  right: 3px;
  bottom: 1px;
  display: flex;
  align-items: flex-end;
  justify-content: flex-end;
  width: min(44px, 40%);
  min-width: 24px;
  height: clamp(24px, 100%, 44px);
  padding: 2px;

  svg {
    box-sizing: content-box;
    padding: 4px;
    border-radius: 50%;
    background: ${color.plum};
    color: ${color.surface};
  }

  ${media.phone} {
    ${({ $isCrowded }) => $isCrowded && 'display: none;'}
  }
`;

/**
 * One tap from an open visit's block to its bill. A block that is too narrow for it, and the keyboard, have Check Out
 * in the block's menu. `lanes` is how many blocks share the column's width.
 */
export function BillLink({ visit, lanes, now }: { visit: Visit; lanes: number; now: number }): ReactNode {
  if (!OPEN_STATUSES.includes(visit.status) || isBeforeItsDay(visit, now) || lanes > 2) return null;
  const label = `Bill ${visit.client_name}`;
  return (
    <Corner
      to={paths.newSale({ salon: visit.salon_id, visit: visit.id })}
      aria-label={label}
      title={label}
      tabIndex={-1}
      draggable={false}
      $isCrowded={lanes > 1}
    >
      <IndianRupee size={12} />
    </Corner>
  );
}
