import { listDecisions, type MySalon, paths } from '@nikhaar/contract';
import { formatDateTime, Muted, TextLink } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Entry, Words } from '../kit/layout';
import { Panel } from '../reports/panel';

function wordsFor(action: string, { id, name }: MySalon): [text: string, to: string] {
  const listing = paths.ownerSalon(id, 'listing');
  const billing = `${paths.billing}?salon=${id}`;
  const words: Record<string, [string, string]> = {
    approve: [`${name} was approved`, listing],
    turn_down: [`${name} was turned down`, listing],
    suspend: [`${name} was suspended`, listing],
    reinstate: [`${name} was listed again`, listing],
    mark_paid: [`An invoice of ${name} was marked as paid`, billing],
    grant_trial: [`${name} was given a trial of Premium`, billing],
    hide: [`A review of ${name} was hidden`, paths.ownerReviews],
    show: [`A review of ${name} is shown again`, paths.ownerReviews],
    dismiss_report: [`Your report of a review of ${name} was dismissed`, paths.ownerReviews],
  };
  return words[action] ?? [`An admin made a change to ${name}`, listing];
}

/** What admins lately decided. It is e-mailed too, but an owner may have turned that off. */
export function Decisions({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const { data = [] } = useQuery({ ...apiQuery(listDecisions), staleTime: 0, refetchOnWindowFocus: true });
  if (data.length === 0) return null;
  return (
    <Panel title="From Our Admins">
      <ul>
        {data.map(({ id, action, salon_id, created_at }) => {
          const salon = salons.find((each) => each.id === salon_id);
          if (!salon) return null;
          const [text, to] = wordsFor(action, salon);
          return (
            <Entry key={id}>
              <Words>
                <TextLink to={to}>{text}</TextLink>
                <Muted>{formatDateTime(created_at)}</Muted>
              </Words>
            </Entry>
          );
        })}
      </ul>
    </Panel>
  );
}
