import { countWaysFound, DAYS_OF_WAYS, PRODUCT_NAME } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FigureTable } from '../kit/figure-table';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';

const LABELS: Record<string, string> = {
  poster: 'Poster',
  instagram: 'Instagram',
  google: 'Google',
  link: 'Your link',
};

export function WaysFound({ salonId }: { salonId: number }): ReactNode {
  const query = useQuery({ ...apiQuery(countWaysFound, { params: { id: salonId } }), staleTime: 0 });
  return (
    <Section
      title="What Brought Bookings"
      text={`Online bookings of the last ${DAYS_OF_WAYS} days, without cancelled ones. A link counts for a day after it is opened.`}
    >
      <Loaded query={query}>
        {(ways) => (
          <FigureTable>
            <thead>
              <tr>
                <th scope="col">Came by</th>
                <th scope="col">Booked</th>
                <th scope="col">Completed</th>
              </tr>
            </thead>
            <tbody>
              {ways.map(({ way, booked, completed }) => (
                <tr key={way}>
                  <th scope="row">{way ? (LABELS[way] ?? way) : `${PRODUCT_NAME} and elsewhere`}</th>
                  <td>{booked}</td>
                  <td>{completed}</td>
                </tr>
              ))}
            </tbody>
          </FigureTable>
        )}
      </Loaded>
    </Section>
  );
}
