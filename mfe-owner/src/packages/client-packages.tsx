import { type ClientPackage, listClientPackages, paths, type SalonClient } from '@nikhaar/contract';
import { Button, ErrorState, Menu, type MenuItem, Muted, TextLink } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { describeLastDay, describeLeft, PackageStatus } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, History, Send, Undo2, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../kit/layout';
import { Section } from '../kit/section';
import { useMySalon } from '../kit/use-my-salon';
import { useRights } from '../kit/use-rights';
import {
  ExtendDialog,
  type HeldDialogProps,
  HistoryDialog,
  RefundPackageDialog,
  RelativesDialog,
} from './held-dialogs';
import { LinkDialog } from './link-dialog';

type HeldDialog = (props: HeldDialogProps) => ReactNode;

function HeldEntry({ client, held }: { client: SalonClient; held: ClientPackage }): ReactNode {
  const isOwner = useMySalon(client.salon_id)?.role === 'owner';
  const { may_refund } = useRights()(client.salon_id);
  const [open, setOpen] = useState<{ Dialog: HeldDialog }>();
  const isOwn = held.client.id === client.id;
  const canChange = isOwn && held.left > 0;
  const opens = (Dialog: HeldDialog) => (): void => setOpen({ Dialog });

  const items: MenuItem[] = [{ label: 'History', icon: History, onSelect: opens(HistoryDialog) }];
  if (canChange)
    items.push({ label: 'Share with Relatives', icon: UsersRound, onSelect: opens(RelativesDialog) });
  if (canChange && isOwner && held.expires_on)
    items.push({ label: 'Extend', icon: CalendarPlus, onSelect: opens(ExtendDialog) });
  if (canChange && may_refund)
    items.push({ label: 'Refund', icon: Undo2, danger: true, onSelect: opens(RefundPackageDialog) });

  return (
    <Entry>
      <Words>
        <strong>{held.name}</strong>
        {held.left > 0 && ` · ${describeLeft(held)}`} <PackageStatus status={held.status} />
        <Muted>
          {[held.service_name, held.left > 0 && describeLastDay(held.expires_on)].filter(Boolean).join(' · ')}
        </Muted>
        {!isOwn && <TextLink to={paths.ownerClient(held.client.id)}>Shared by {held.client.name}</TextLink>}
        {isOwn && held.shared_with.length > 0 && (
          <Muted>Shared with {held.shared_with.map(({ name }) => name).join(', ')}</Muted>
        )}
      </Words>
      <Menu label={`More for ${held.name}`} items={items} />
      {open && <open.Dialog salonId={client.salon_id} held={held} onClose={() => setOpen(undefined)} />}
    </Entry>
  );
}

/** What a client holds or shares, on their page. */
export function ClientPackages({ client }: { client: SalonClient }): ReactNode {
  const { data, error, refetch } = useQuery({
    ...apiQuery(listClientPackages, { params: { id: client.id } }),
    ...LIVE,
  });
  const [isSending, setIsSending] = useState(false);
  if (!data) return error && <ErrorState title="The packages did not load" error={error} onRetry={refetch} />;
  if (data.length === 0) return null;
  return (
    <Section
      title="Packages"
      action={
        <Button variant="outline" size="small" onClick={() => setIsSending(true)}>
          <Send />
          Send Link
        </Button>
      }
    >
      <ul>
        {data.map((held) => (
          <HeldEntry key={held.id} client={client} held={held} />
        ))}
      </ul>
      {isSending && <LinkDialog client={client} onClose={() => setIsSending(false)} />}
    </Section>
  );
}
