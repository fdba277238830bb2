import { formatBirthday, formatDay, getSalonClient, paths, type SalonClient } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  EmptyState,
  ErrorState,
  formatDate,
  formatRupees,
  media,
  PageHeader,
  PageSpinner,
  StatCard,
} from '@nikhaar/shared-ui';
import { Stack, StatGrid } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, History, IndianRupee, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';
import { ClientPackages } from '../packages/client-packages';
import { ClientActions } from './client-actions';
import { ClientHistory } from './client-history';
import { ClientDues, ClientSales } from './client-money';
import { ClientNotes } from './client-notes';
import { ClientReach } from './client-reach';
import { DatedNotes } from './dated-notes';

const Stats = styled(StatGrid)`
  margin-bottom: 16px;
`;

const Panels = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;

  ${media.desktop} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

/** The day within this year, and the month before it, so that it fits a stat card. */
function formatRecent(day: string): string {
  const isThisYear = formatDay(day, 'yyyy') === formatDate(Date.now(), 'yyyy');
  return formatDay(day, isThisYear ? 'd MMM' : 'MMM yyyy');
}

function Client({ client }: { client: SalonClient }): ReactNode {
  const { phone_display, email, email_confirmed, account_email, books_online } = client;
  const online = account_email ? `Books online as ${account_email}` : books_online && 'Books online';
  const birthday = client.birthday && `Birthday ${formatBirthday(client.birthday, client.birth_year)}`;
  const contact = [phone_display ?? 'No phone', email_confirmed && email, birthday, online];

  return (
    <>
      <PageMeta title={client.name} noindex />
      <BackLink to={`${paths.ownerClients}?salon=${client.salon_id}`}>All clients</BackLink>
      <PageHeader title={client.name} subtitle={contact.filter(Boolean).join(' · ')}>
        <ClientActions client={client} />
      </PageHeader>
      <Stats>
        <StatCard label="Visits" icon={CalendarCheck} value={client.visit_count} />
        <StatCard label="Spend" icon={IndianRupee} value={formatRupees(client.spend)} />
        <StatCard
          label="No-shows"
          icon={UserX}
          value={client.no_show_count}
          highlight={client.no_show_count > 0}
        />
        <StatCard
          label="Last visit"
          icon={History}
          value={client.last_seen_on ? formatRecent(client.last_seen_on) : 'None'}
        />
      </Stats>
      <Panels>
        <Stack>
          <ClientDues client={client} />
          <ClientPackages client={client} />
          <ClientNotes client={client} />
          <DatedNotes client={client} />
          <ClientReach client={client} />
          <ClientSales client={client} />
        </Stack>
        <ClientHistory clientId={client.id} />
      </Panels>
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const { data, error, refetch } = useQuery({
    ...apiQueryOrNull(getSalonClient, { params: { id } }),
    ...LIVE,
  });

  if (data) return <Client key={data.id} client={data} />;
  if (data === undefined)
    return error ? <ErrorState error={error} onRetry={refetch} titleAs="h1" /> : <PageSpinner />;
  return (
    <EmptyState title="Client not found" titleAs="h1" text="None of your salons has this client.">
      <PageMeta title="Client not found" noindex />
      <ButtonLink to={paths.ownerClients}>All Clients</ButtonLink>
    </EmptyState>
  );
}
