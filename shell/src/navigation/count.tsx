import type { LinkCount, NavigationLink, ReadCall } from '@nikhaar/contract';
import { color, radius, text, useT, VisuallyHidden } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const Badge = styled.span`
  margin-left: 6px;
  padding: 1px 8px;
  border-radius: ${radius.pill};
  background: ${color.marigold};
  color: ${color.ink};
  font-size: ${text.caption};
  font-weight: 600;
`;

function LiveCount({ count: { path, query, field, paged, reads, roles } }: { count: LinkCount }): ReactNode {
  const t = useT();
  const { user } = useSession();
  // The client needs no schema. The remote's build has checked the rest against the contract's own call.
  const call = { method: 'GET', path, paged, reads, output: {} } as ReadCall;
  const { data } = useQuery({
    ...apiQuery(call, query && { query }),
    ...LIVE,
    enabled: !roles || (user !== null && roles.includes(user.role)),
  });
  const number = Number((data as Record<string, unknown> | undefined)?.[field]);
  return (
    number > 0 && (
      <Badge>
        {number}
        <VisuallyHidden> {t('pending')}</VisuallyHidden>
      </Badge>
    )
  );
}

/** The number beside a link, if it has one and that is above zero. */
export function Count({ link: { count } }: { link: NavigationLink }): ReactNode {
  return count && <LiveCount count={count} />;
}
