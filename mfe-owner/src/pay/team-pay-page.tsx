import { listTeamPay, type MemberPay, monthPlus, paths, sumOf } from '@nikhaar/contract';
import { Card, formatRupees, Muted, StatCard, TextLink } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Banknote, HandCoins, Lock, Percent, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { EntryDialog } from '../day-book/entry-dialog';
import { MonthHeader, monthName, useMonth } from '../day-book/month-header';
import { HeadButton, Headed } from '../kit/headed';
import { AmountRows } from '../kit/link-rows';
import { Loaded } from '../kit/loaded';
import { Stats } from '../reports/panel';
import { SalonGate } from '../salon-choice/salon-gate';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { PaidTag } from './paid-tag';

const TITLE = 'Staff Pay';

const commissionOf = ({ commission_paise }: MemberPay): number => Math.round(commission_paise / 100) || 0;

function describeParts(pay: MemberPay): string {
  const parts = {
    Salary: pay.salary,
    Commission: commissionOf(pay),
    'Tips owed': pay.tips_owed,
    Advances: -pay.advances,
  };
  const named = Object.entries(parts).flatMap(([name, amount]) =>
    amount ? `${name} ${formatRupees(amount)}` : [],
  );
  return named.join(' · ') || 'Nothing earned';
}

function Totals({ team }: { team: MemberPay[] }): ReactNode {
  const total = (figure: (pay: MemberPay) => number): string => formatRupees(sumOf(team.map(figure)));
  return (
    <Stats>
      <StatCard label="To Pay" icon={Banknote} value={total(({ paid, to_pay }) => (paid ? 0 : to_pay))} />
      <StatCard label="Paid" icon={Lock} value={total(({ paid, to_pay }) => (paid ? to_pay : 0))} />
      <StatCard label="Commission" icon={Percent} value={total(commissionOf)} />
      <StatCard label="Advances" icon={HandCoins} value={total(({ advances }) => advances)} />
    </Stats>
  );
}

function Statements({ team }: { team: MemberPay[] }): ReactNode {
  return (
    <Card $flush>
      <AmountRows aria-label="Statements">
        {team.map((pay) => (
          <li key={pay.staff_id}>
            <Link to={paths.payStatement(pay.staff_id, pay.month)}>
              <strong>
                {pay.name}
                {pay.has_left && ' (has left)'}
              </strong>{' '}
              <strong>{formatRupees(pay.to_pay)}</strong> <Muted as="span">{describeParts(pay)}</Muted>{' '}
              <PaidTag paid={pay.paid} />
            </Link>
          </li>
        ))}
      </AmountRows>
    </Card>
  );
}

function TeamPay({ choice }: { choice: SalonChoice }): ReactNode {
  const { id } = choice.salon;
  const { month, current } = useMonth();
  const query = useQuery({ ...apiQuery(listTeamPay, { params: { id }, query: { month } }), staleTime: 0 });
  const [isGiving, setGiving] = useState(false);
  // An advance is dated when it is given, so an earlier month takes none.
  const give = month >= current && (
    <HeadButton onClick={() => setGiving(true)}>
      <Plus size={16} />
      Give an Advance
    </HeadButton>
  );

  return (
    <>
      {/* Next month already holds whatever came after this one was paid. */}
      <MonthHeader title={TITLE} choice={choice} last={monthPlus(current, 1)} />
      <Loaded query={query}>
        {(team) => (
          <Stack>
            <Totals team={team} />
            <Headed title="Statements" aside={give}>
              {team.length > 0 ? (
                <Statements team={team} />
              ) : (
                <Muted>Nobody was on the team in {monthName(month)}.</Muted>
              )}
            </Headed>
            <div>
              <TextLink to={paths.ownerTeam}>Set salaries and commission on the Team page</TextLink>
            </div>
          </Stack>
        )}
      </Loaded>
      {isGiving && (
        <EntryDialog
          title="Give an Advance"
          salonId={id}
          kinds={['salary_advance']}
          withBank
          onClose={() => setGiving(false)}
        />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <SalonGate title={TITLE} purpose="pay a team" ownersOnly>
        {(choice) => <TeamPay choice={choice} />}
      </SalonGate>
    </>
  );
}
