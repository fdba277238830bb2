import { listStrandedVisits, paths } from '@nikhaar/contract';
import { formatCount, formatDateTime, Notice, TextLink } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';

export function UncheckedNotice(): ReactNode {
  return (
    <Notice kind="warning">
      We could not check whether the hours and the team cover every upcoming visit.
    </Notice>
  );
}

interface StrandedVisitsProps {
  salonId: number;
  /** For a page that is about several salons. */
  salonName?: string;
  shown?: number;
}

/** The upcoming visits that the hours, leave or team no longer cover. It shows nothing while there is none. */
export function StrandedVisits({ salonId, salonName, shown = 10 }: StrandedVisitsProps): ReactNode {
  const { data, error } = useQuery({
    ...apiQuery(listStrandedVisits, { params: { id: salonId }, query: { per_page: shown } }),
    staleTime: 0,
  });
  const ref = useRef<HTMLDivElement>(null);
  const total = data?.total;
  const totalBefore = useRef(total);

  // The change that stranded them may have been made far down the page.
  useEffect(() => {
    if (total && total > (totalBefore.current ?? total)) ref.current?.scrollIntoView({ block: 'center' });
    totalBefore.current = total;
  }, [total]);

  if (error) return <UncheckedNotice />;
  if (!data?.total) return null;
  return (
    <div ref={ref}>
      <Notice
        kind="warning"
        title={`${formatCount(data.total, 'upcoming visit')} to move or cancel${salonName ? ` at ${salonName}` : ''}`}
      >
        <Stack $gap={8}>
          <p>These are still booked, but the hours or the team no longer cover them.</p>
          <Stack as="ul" $gap={4}>
            {data.items.map(({ id, client_name, date, reason }) => (
              <li key={id}>
                <TextLink to={paths.ownerVisit(id)}>{`${client_name}, ${formatDateTime(date)}`}</TextLink>
                <p>{reason}</p>
              </li>
            ))}
          </Stack>
          {data.total > shown && <p>{`${data.total - shown} more will show as you settle these.`}</p>}
        </Stack>
      </Notice>
    </div>
  );
}
