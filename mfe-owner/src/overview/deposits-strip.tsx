import { type DepositTasks, paths } from '@nikhaar/contract';
import { formatCount } from '@nikhaar/shared-ui';
import { ChevronRight, PiggyBank } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Strip } from '../day-book/strip';

export function DepositsStrip({ salonId, tasks }: { salonId: number; tasks: DepositTasks }): ReactNode {
  const mayKeep = tasks.held.filter(({ may_keep }) => may_keep).length;
  const counts: [number, string][] = [
    [tasks.claims.length, 'to check'],
    [tasks.held.length - mayKeep + tasks.refunds.length, 'to return'],
    [mayKeep, 'to keep or return'],
  ];
  const [first, ...others] = counts.filter(([count]) => count > 0);
  if (!first) return null;
  return (
    <Strip as={Link} to={paths.deposits(salonId)} $tone="warning">
      <PiggyBank size={18} />
      <span>
        <strong>
          {formatCount(first[0], 'deposit')} {first[1]}
        </strong>
        {others.map(([count, what]) => ` · ${count} ${what}`)}
      </span>
      <ChevronRight size={18} />
    </Strip>
  );
}
