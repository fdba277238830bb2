import { dayOf, paths, type Visit } from '@nikhaar/contract';
import {
  Card,
  CardTitle,
  color,
  formatDate,
  formatDuration,
  formatPrice,
  formatRupees,
  formatTime,
  formatTimeRange,
  Muted,
  Tag,
  TextLink,
  text,
} from '@nikhaar/shared-ui';
import { useNow } from '@nikhaar/shared-ui/data';
import { StatusBadge } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SOURCE_LABELS } from '../kit/describe-visit';
import { whatsAppReminder } from './whatsapp-reminder';

const Facts = styled.dl`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 10px 24px;
  margin-bottom: 24px;

  dt {
    color: ${color.muted};
    font-size: ${text.small};
  }

  dd {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
`;

const Line = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 16px;
  padding-top: 12px;

  & + & {
    margin-top: 12px;
    border-top: 1px solid ${color.line};
  }
`;

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <>
        <dt>{label}</dt>
        <dd>{children}</dd>
      </>
    )
  );
}

function wishOf({ wanted_staff_id, wanted_gender, items }: Visit): string | null {
  if (!wanted_staff_id) return wanted_gender && `A ${wanted_gender}`;
  return items.find((item) => item.staff_id === wanted_staff_id)?.staff_name ?? 'Another team member';
}

export function VisitFacts({ visit }: { visit: Visit }): ReactNode {
  const { client_id, client_phone } = visit;
  const reminder = whatsAppReminder(visit, useNow());
  return (
    <Card as="section" aria-label="Details">
      <Facts>
        <Fact label="Status">
          <StatusBadge status={visit.status} /> {visit.cancelled_late && <Tag>Late cancellation</Tag>}
        </Fact>
        <Fact label="When">
          {formatDate(visit.date, 'EEE, d MMM yyyy')}
          <br />
          {formatTimeRange(visit.date, visit.ends_at)}
          <br />
          <TextLink to={paths.diary({ salon: visit.salon_id, date: dayOf(Date.parse(visit.date)) })}>
            Show in the diary
          </TextLink>
        </Fact>
        <Fact label="Client">
          {client_id && <TextLink to={paths.ownerClient(client_id)}>{visit.client_name}</TextLink>}
        </Fact>
        <Fact label="Phone">
          {client_phone && <TextLink to={`tel:${client_phone}`}>{visit.client_phone_display}</TextLink>}
        </Fact>
        <Fact label="Reminder">
          {reminder && (
            <TextLink to={reminder} target="_blank" rel="noreferrer">
              Remind on WhatsApp
            </TextLink>
          )}
        </Fact>
        <Fact label="Arrived">{visit.arrived_at && formatTime(visit.arrived_at)}</Fact>
        <Fact label="Started">{visit.started_at && formatTime(visit.started_at)}</Fact>
        <Fact label="Booked">
          {visit.series_id && visit.series_id !== visit.id ? 'As a repeat' : SOURCE_LABELS[visit.source]}
        </Fact>
        <Fact label="Party">
          {visit.party_id && <TextLink to={paths.ownerParty(visit.party_id)}>See everybody</TextLink>}
        </Fact>
        <Fact label="Asked for">{wishOf(visit)}</Fact>
        <Fact label="Note">{visit.note}</Fact>
      </Facts>
      <CardTitle>Services</CardTitle>
      <ul>
        {visit.items.map((item, position) => (
          <Line key={position}>
            <div>
              {item.name}
              <Muted>
                {formatTime(item.starts_at)} · {formatDuration(item.duration)} · {item.staff_name}
              </Muted>
            </div>
            {formatPrice(item.price, item.price_from)}
          </Line>
        ))}
        <Line>
          <strong>{visit.status === 'completed' || visit.billed !== null ? 'Quoted' : 'Total'}</strong>
          <strong>{formatPrice(visit.total_price, visit.price_from)}</strong>
        </Line>
        {visit.billed !== null && (
          <Line>
            <strong>Billed</strong>
            <strong>{formatRupees(visit.billed)}</strong>
          </Line>
        )}
      </ul>
    </Card>
  );
}
