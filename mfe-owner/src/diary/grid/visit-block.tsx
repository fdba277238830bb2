import { paths } from '@nikhaar/contract';
import { color, Menu, Muted, media, radius, TONES, type Tone, text } from '@nikhaar/shared-ui';
import { formatVisitPrice, STATUS_LOOKS, StatusBadge, stageLabel } from '@nikhaar/shared-ui/salon';
import { Armchair, FileText, Footprints, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useVisitActions } from '../../visits/desk/visit-actions';
import { whatsAppReminder } from '../../visits/whatsapp-reminder';
import type { Run } from '../columns';
import { formatMinute, formatRange } from '../format-minutes';

const THREE_LINES_MINUTES = 45;

export const Block = styled(Menu)<{ $tone: Tone }>`
  display: flex;
  align-items: flex-start;
  width: 100%;
  min-width: 0;
  height: 100%;
  min-height: 20px;
  contain: paint;
  border: 1px solid;
  border-radius: ${radius.block};
  ${({ $tone }) => `
    border-color: ${TONES[$tone].edge};
    background: ${TONES[$tone].fill}; color: ${TONES[$tone].ink};
  `}

  &[aria-expanded='true'] {
    box-shadow: 0 0 0 2px ${color.plum};
  }
`;

/** Stays in view under the grid's heads while a long visit scrolls past. */
export const BlockLabel = styled.span`
  position: sticky;
  top: var(--heads);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 2px;
  width: 100%;
  padding: 2px 8px;
  font-size: ${text.caption};
  line-height: 1.35;
  text-align: start;

  > :not(svg) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  > strong {
    font-size: ${text.small};
  }

  > span {
    grid-column: 1 / -1;
  }

  ${media.phone} {
    padding-inline: 4px 2px;

    > strong {
      font-size: inherit;
    }
  }
`;

const Summary = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  margin-top: 6px;
`;

const Note = styled(Muted)`
  font-weight: 400;
  white-space: pre-line;
`;

/** A visit in the diary. Selecting it opens its actions. `withMember` is for where no column says who has it. */
export function VisitBlock({
  run,
  memberName,
  withMember,
}: {
  run: Run;
  memberName: string;
  withMember?: boolean;
}): ReactNode {
  const { itemsFor, isBusy } = useVisitActions();
  const { visit, services } = run;
  const stage = stageLabel(visit);
  const { tone, ...look } = STATUS_LOOKS[visit.status];
  const label = stage ?? look.label;
  const Icon = stage ? (visit.started_at ? Armchair : Footprints) : look.icon;
  const isBrief = withMember || run.end - run.start < THREE_LINES_MINUTES;
  const details = isBrief ? [`${formatMinute(run.start)} · ${services}`] : [services, formatRange(run)];
  if (stage) details[0] = `${stage} · ${services}`;
  const lines = withMember ? [...details, memberName] : details;
  const call = visit.client_phone
    ? [{ label: `Call ${visit.client_phone_display}`, icon: Phone, to: `tel:${visit.client_phone}` }]
    : [];
  const reminder = whatsAppReminder(visit, Date.now());
  const remind = reminder
    ? [
        {
          label: 'Remind on WhatsApp',
          icon: MessageCircle,
          onSelect: () => window.open(reminder, '_blank', 'noreferrer'),
        },
      ]
    : [];

  return (
    <Block
      $tone={tone}
      align="start"
      label={[visit.client_name, ...details, memberName, label].join(', ')}
      busy={isBusy(visit)}
      items={[
        ...itemsFor(visit),
        ...call,
        ...remind,
        { label: 'View Details', icon: FileText, to: paths.ownerVisit(visit.id) },
      ]}
      heading={
        <>
          {visit.client_name}
          <Note>{services}</Note>
          {visit.note && <Note>“{visit.note}”</Note>}
          <Summary>
            <StatusBadge status={visit.status} label={stage} />
            {formatVisitPrice(visit)}
          </Summary>
        </>
      }
    >
      <BlockLabel>
        <strong>{visit.status === 'cancelled' ? <s>{visit.client_name}</s> : visit.client_name}</strong>{' '}
        <Icon size={14} />
        <span>{lines[0]}</span> <span>{lines[1]}</span>
      </BlockLabel>
    </Block>
  );
}
