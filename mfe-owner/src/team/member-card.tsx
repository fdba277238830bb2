import { deleteLeave, type Leave, type Member, type PayTerms, type Service } from '@nikhaar/contract';
import {
  Button,
  Card,
  CardTitle,
  color,
  formatCount,
  formatDay,
  formatRupees,
  IconButton,
  Muted,
  text,
} from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { MemberPhoto } from '@nikhaar/shared-ui/salon';
import { Banknote, CalendarOff, Camera, Pencil, Tags, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row, Words } from '../kit/layout';
import { summariseWeek } from '../salons/hours/summarise-week';
import { serviceName } from '../services/describe-service';

const SERVICES_NAMED = 4;

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 16px;
`;

const Line = styled(Row)`
  flex-wrap: nowrap;
  gap: 12px;
`;

const Facts = styled.dl`
  flex: 1;
  font-size: ${text.small};
  white-space: pre-line;
  overflow-wrap: anywhere;

  dt {
    color: ${color.brass};
    font-weight: 600;
  }

  dd + dt {
    margin-top: 10px;
  }
`;

function describeServices(member: Member, menu: readonly Service[]): string {
  if (member.all_services) return 'Every service';
  const names = menu.filter(({ id }) => member.service_ids.includes(id)).map(serviceName);
  const more = names.length - SERVICES_NAMED;
  if (more > 0) return `${names.slice(0, SERVICES_NAMED).join(', ')} and ${more} more`;
  return names.join(', ') || 'None, so cannot be booked online';
}

function describeDays({ first_day, last_day }: Leave): string {
  const last = formatDay(last_day, 'EEE, d MMM yyyy');
  return first_day === last_day ? last : `${formatDay(first_day)} to ${last}`;
}

function describePay({ salary, commission }: Partial<PayTerms> = {}): string {
  const { services, products, target, above_target } = commission ?? {};
  const parts = [
    salary && `${formatRupees(salary)} a month`,
    services && `${services}% of services`,
    target && `${above_target}% of services above ${formatRupees(target)} a month`,
    products && `${products}% of products`,
  ];
  return parts.filter(Boolean).join('\n') || 'No salary or commission set';
}

export type MemberAction = 'edit' | 'photos' | 'prices' | 'pay' | 'leave' | 'remove';

interface MemberCardProps {
  member: Member;
  menu: readonly Service[];
  leave: readonly Leave[];
  terms: PayTerms | undefined;
  onAction: (action: MemberAction) => void;
}

export function MemberCard({ member, menu, leave, terms, onAction }: MemberCardProps): ReactNode {
  const { name } = member;
  const hours = member.follows_salon_hours ? ["The salon's hours"] : summariseWeek(member.hours);
  const withdraw = useChange((write, id: number) => write(deleteLeave, { params: { id } }), {
    done: { title: 'Leave withdrawn' },
  });

  return (
    <Frame as="li">
      <Line>
        <MemberPhoto member={member} size={48} />
        <Words>
          <CardTitle>{name}</CardTitle>
          {member.title && <Muted>{member.title}</Muted>}
        </Words>
        <IconButton
          variant="ghost"
          title="Remove"
          label={`Remove ${name}`}
          onClick={() => onAction('remove')}
        >
          <Trash2 />
        </IconButton>
      </Line>
      <Facts>
        <dt>Services</dt>
        <dd>{describeServices(member, menu)}</dd>
        {member.prices.length > 0 && (
          <dd>Their own price or length for {formatCount(member.prices.length, 'service')}</dd>
        )}
        <dt>Hours</dt>
        {hours.length === 0 ? <dd>No working days</dd> : hours.map((line) => <dd key={line}>{line}</dd>)}
        <dt>Pay</dt>
        <dd>{describePay(terms)}</dd>
        {leave.length > 0 && <dt>Leave</dt>}
        {leave.map((each) => (
          <Line as="dd" key={each.id}>
            <Words>
              {describeDays(each)}
              {each.note && <Muted>{each.note}</Muted>}
            </Words>
            <IconButton
              variant="ghost"
              title="Withdraw"
              label={`Withdraw leave: ${describeDays(each)}`}
              disabled={withdraw.isPending}
              onClick={() => withdraw.mutate(each.id)}
            >
              <X />
            </IconButton>
          </Line>
        ))}
      </Facts>
      <Row>
        <Button variant="outline" aria-label={`Edit ${name}`} onClick={() => onAction('edit')}>
          <Pencil />
          Edit
        </Button>
        <Button variant="ghost" aria-label={`Photos of ${name}`} onClick={() => onAction('photos')}>
          <Camera />
          Photos
        </Button>
        <Button variant="ghost" aria-label={`Prices of ${name}`} onClick={() => onAction('prices')}>
          <Tags />
          Prices
        </Button>
        <Button variant="ghost" aria-label={`Add Leave for ${name}`} onClick={() => onAction('leave')}>
          <CalendarOff />
          Add Leave
        </Button>
        <Button variant="ghost" aria-label={`Set Pay of ${name}`} onClick={() => onAction('pay')}>
          <Banknote />
          Set Pay
        </Button>
      </Row>
    </Frame>
  );
}
