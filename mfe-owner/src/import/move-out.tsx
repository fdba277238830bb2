import type { MySalon } from '@nikhaar/contract';
import { Card, CardTitle, Muted } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ExportLink } from '../kit/export-link';
import { Bar } from './preview-parts';

const Apart = styled(Card)`
  margin-top: 32px;

  ${Bar} > :first-child {
    flex-basis: 20em;
  }
`;

export function MoveOut({ salon }: { salon: MySalon }): ReactNode {
  return (
    <Apart>
      <Bar>
        <div>
          <CardTitle>Moving out, or keeping a copy?</CardTitle>
          <Muted>
            One zip has your menu, clients, balances, bookings, bills and ledgers as CSV files. It also moves
            into another salon here.
          </Muted>
        </div>
        <ExportLink what="everything" salon={salon} />
      </Bar>
    </Apart>
  );
}
