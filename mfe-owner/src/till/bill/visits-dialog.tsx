import { dayOf, getDiary, MAX_SALE_VISITS, OPEN_STATUSES, type Visit } from '@nikhaar/contract';
import { Button, Checkbox, Dialog, DialogActions, formatPrice, formatTime, Muted } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { servicesOf } from '../../kit/describe-visit';
import { Loaded } from '../../kit/loaded';

interface VisitsDialogProps {
  salonId: number;
  /** Those that are on the bill. */
  visits: readonly Visit[];
  chosenIds: readonly number[];
  onAdd: (visit: Visit) => void;
  onRemove: (id: number) => void;
  onClose: () => void;
}

/** Today's open visits, to put on one bill. */
export function VisitsDialog({
  salonId,
  visits,
  chosenIds,
  onAdd,
  onRemove,
  onClose,
}: VisitsDialogProps): ReactNode {
  const [first] = useState(visits);
  const query = useQuery({
    ...apiQuery(getDiary, { params: { id: salonId }, query: { date: dayOf(Date.now()) } }),
    ...LIVE,
  });

  return (
    <Dialog open title="Appointments on This Bill" onClose={onClose}>
      <Loaded query={query}>
        {({ visits: today }) => {
          const others = today.filter(
            ({ id, status }) => OPEN_STATUSES.includes(status) && !first.some((visit) => visit.id === id),
          );
          return (
            <>
              {[...first, ...others].map((visit) => {
                const isChosen = chosenIds.includes(visit.id);
                return (
                  <Checkbox
                    key={visit.id}
                    label={
                      <span>
                        <strong>{visit.client_name}</strong> · {formatTime(visit.date)} · {servicesOf(visit)}{' '}
                        · {formatPrice(visit.total_price, visit.price_from)}
                      </span>
                    }
                    checked={isChosen}
                    disabled={!isChosen && chosenIds.length >= MAX_SALE_VISITS}
                    onChange={() => (isChosen ? onRemove(visit.id) : onAdd(visit))}
                  />
                );
              })}
              {others.length === 0 && (
                <Muted>No {first.length > 0 && 'other '}appointment is open today.</Muted>
              )}
            </>
          );
        }}
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
