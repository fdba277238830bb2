import { closeSalon, countOwnerVisits, paths, requestApproval, type Salon } from '@nikhaar/contract';
import { Button, ButtonLink, ConfirmDialog, formatCount, Notice } from '@nikhaar/shared-ui';
import { Stack, useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Narrow, Row } from '../../kit/layout';
import { Section } from '../../kit/section';
import { describeListing } from '../listing-status';

function VisitsToBeCancelled({ salonId }: { salonId: number }): ReactNode {
  const { data } = useQuery({
    ...apiQuery(countOwnerVisits, { query: { salon_id: salonId } }),
    staleTime: 0,
  });
  if (data?.upcoming === 0) return <p>It has no upcoming visits.</p>;
  const visits = data ? formatCount(data.upcoming, 'upcoming visit') : 'Every upcoming visit';
  return <Notice kind="warning">{`${visits} will be cancelled. That cannot be undone.`}</Notice>;
}

function CloseDown({ salon: { id, name } }: { salon: Salon }): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = useChange((write) => write(closeSalon, { params: { id } }), {
    done: { title: 'Salon closed down' },
    onSettled: () => setAsking(false),
  });
  return (
    <Section
      title="Close down"
      text="This unlists the salon and cancels its upcoming visits. For a holiday, add special days under Hours instead."
    >
      <Row>
        <Button variant="outline" onClick={() => setAsking(true)}>
          Close Down Salon
        </Button>
      </Row>
      <ConfirmDialog
        open={asking}
        title="Close down this salon?"
        confirmLabel="Close Down"
        cancelLabel="Keep It Open"
        danger
        busy={close.isPending}
        onConfirm={() => close.mutate()}
        onClose={() => setAsking(false)}
      >
        <Stack>
          <p>{`${name} will disappear from search. Its clients and history are kept, and listing it again needs a new approval.`}</p>
          <VisitsToBeCancelled salonId={id} />
        </Stack>
      </ConfirmDialog>
    </Section>
  );
}

export function ListingTab({ salon }: { salon: Salon }): ReactNode {
  const { id, listing_status: status, listing_note } = salon;
  const ask = useChange((write) => write(requestApproval, { params: { id } }), {
    done: { title: 'Approval requested' },
  });
  return (
    <Narrow>
      <Section {...describeListing(salon)}>
        {listing_note && (
          <Notice kind="warning" title="Reason">
            {listing_note}
          </Notice>
        )}
        {(status === 'rejected' || status === 'closed') && (
          <Row>
            <Button busy={ask.isPending} onClick={() => ask.mutate()}>
              Ask for Approval Again
            </Button>
          </Row>
        )}
        {status === 'suspended' && (
          <Row>
            <ButtonLink variant="outline" to={paths.contact}>
              Contact Us
            </ButtonLink>
          </Row>
        )}
      </Section>
      {status !== 'closed' && status !== 'suspended' && <CloseDown salon={salon} />}
    </Narrow>
  );
}
