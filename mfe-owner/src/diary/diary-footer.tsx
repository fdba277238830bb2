import { paths, VISIT_STATUSES } from '@nikhaar/contract';
import { Button, ButtonLink, media, Tag } from '@nikhaar/shared-ui';
import { StatusBadge } from '@nikhaar/shared-ui/salon';
import { ListChecks, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin-top: 12px;

  ${media.phone} {
    margin-block: 0 12px;
  }
`;

const Legend = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;

  ${media.tablet} {
    margin-left: auto;
  }
`;

export function DiaryFooter({ salonId, unsettled }: { salonId: number; unsettled: number }): ReactNode {
  return (
    <Row data-filter>
      <ButtonLink variant="outline" size="small" to={paths.endOfDay(salonId)}>
        <ListChecks />
        End of Day {unsettled > 0 && <Tag $tone="warning">{unsettled} to settle</Tag>}
      </ButtonLink>
      <Button variant="outline" size="small" onClick={() => window.print()}>
        <Printer />
        Print
      </Button>
      <Legend aria-label="Legend">
        {VISIT_STATUSES.map((status) => (
          <li key={status}>
            <StatusBadge status={status} />
          </li>
        ))}
      </Legend>
    </Row>
  );
}
