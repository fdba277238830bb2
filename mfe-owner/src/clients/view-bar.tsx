import { CLIENT_SORTS, type ClientSort, countMessagedClients } from '@nikhaar/contract';
import { Button, Chip, formatCount, Muted, media, Select } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Row } from '../kit/layout';
import { FiltersDialog } from './filters-dialog';
import { areSame, MESSAGED_DAYS, READY_VIEWS, SORT_NAMES, useView } from './views';

const Frame = styled(Stack)`
  margin-bottom: 16px;

  ${media.phone} {
    select {
      flex: 1 1 170px;
      width: 0;
    }
  }
`;

const Chips = styled(Row)`
  ${media.phone} {
    flex-wrap: nowrap;
    margin: -4px -16px;
    padding: 4px 16px;
    overflow-x: auto;

    button {
      flex: none;
    }
  }
`;

/** Chooses whom the list shows and in what order, and says how many came back after a message. */
export function ViewBar({ salonId }: { salonId: number }): ReactNode {
  const { filters, sort, show } = useView();
  const [isFiltering, setIsFiltering] = useState(false);
  const { data: lately } = useQuery({
    ...apiQuery(countMessagedClients, { params: { id: salonId }, query: { days: MESSAGED_DAYS } }),
    staleTime: 0,
  });
  const count = Object.keys(filters).length;

  return (
    <Frame $gap={8}>
      <Chips role="group" aria-label="Which clients">
        {Object.entries(READY_VIEWS).map(([name, view]) => (
          <Chip key={name} selected={areSame(view.filters, filters)} onClick={() => show(view)}>
            {name}
          </Chip>
        ))}
      </Chips>
      <Row>
        <Select
          label="Order"
          value={sort}
          onChange={({ target }) => show({ filters, sort: target.value as ClientSort })}
        >
          {CLIENT_SORTS.map((each) => (
            <option key={each} value={each}>
              {SORT_NAMES[each]}
            </option>
          ))}
        </Select>
        <Button variant="ghost" aria-haspopup="dialog" onClick={() => setIsFiltering(true)}>
          <SlidersHorizontal />
          Filters{count > 0 && ` (${count})`}
        </Button>
        {lately && lately.messaged > 0 && (
          <Muted>
            {lately.came_back} of {formatCount(lately.messaged, 'client')} messaged in the last{' '}
            {MESSAGED_DAYS} days came back
          </Muted>
        )}
      </Row>
      {isFiltering && (
        <FiltersDialog
          filters={filters}
          onApply={(chosen) => {
            show({ filters: chosen, sort });
            setIsFiltering(false);
          }}
          onClose={() => setIsFiltering(false)}
        />
      )}
    </Frame>
  );
}
