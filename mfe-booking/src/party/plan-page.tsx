import { getSalon, listServices, paths, planParty, type Salon, type Service } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  Muted,
  PageSpinner,
  PageTitle,
  Skeleton,
  Tag,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery, apiQueryOrNull } from '@nikhaar/shared-ui/data';
import {
  DeadlineFields,
  instantOfDeadline,
  NoPlan,
  PageMeta,
  PartyArrivals,
  PartyTimeline,
} from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Step } from '../book/step';
import { VerifyFirst } from '../book/verify-first';
import { BookCard } from './book-card';
import { GuestsStep } from './guests-step';
import { Column, Columns, Heading } from './layout';
import { useBookParty } from './use-book-party';
import { useWishes } from './use-wishes';

function Planner({ salon, menu }: { salon: Salon; menu: Service[] }): ReactNode {
  const t = useT();
  const { user } = useSession();
  const wishes = useWishes((id) => menu.some((service) => service.id === id));
  const booker = useBookParty(salon.id, wishes.guests);
  const ready_by = instantOfDeadline(wishes);
  const isAsked = ready_by !== undefined && wishes.guests.length > 0;
  // Names are no part of the question, so typing one plans nothing afresh.
  const guests = wishes.guests.map(({ ids }, at) => ({ name: String(at + 1), service_ids: ids }));
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...apiQuery(planParty, { params: { id: salon.id }, body: { ready_by: ready_by ?? '', guests } }),
    ...{ enabled: isAsked, staleTime: 0, refetchOnWindowFocus: true, placeholderData: keepPreviousData },
  });
  const plan = isAsked && !error ? data : undefined;
  const planned = plan?.visits.map((visit, at) => ({ ...visit, for_name: wishes.labelOf(at) }));
  const offers = menu.map(({ id, name, duration, price, price_from }) => ({
    ...{ id, name },
    detail: `${t.duration(duration)} · ${t.price(price, price_from)}`,
  }));

  function answer(): ReactNode {
    if (!isAsked) return <Muted>{t('Pick a day and add your guests. The plan appears here.')}</Muted>;
    if (error) return <NoPlan error={error} onChoose={wishes.change} onRetry={refetch} />;
    if (!plan || !planned) return <Skeleton $height="320px" />;
    return (
      <>
        <PartyTimeline guests={planned} readyBy={plan.ready_by} />
        <PartyArrivals guests={planned} />
        {plan.stopped_early && (
          <Muted>
            {t(
              'This plan works. With so many services, we could not check whether one could start a little later.',
            )}
          </Muted>
        )}
      </>
    );
  }
  const card = plan && <BookCard salon={salon} plan={plan} isStale={isPlaceholderData} booker={booker} />;

  return (
    <>
      <Heading>
        <BackLink to={paths.salon(salon.id)}>{t('Back to {salon}', { salon: salon.name })}</BackLink>
        <PageTitle>{t('Ready by {time}', { time: t.clock(wishes.by) })}</PageTitle>
        <Muted>
          {t(
            'Tell us who needs what. We plan backwards from your deadline and tell each guest when to arrive.',
          )}
        </Muted>
      </Heading>
      <Columns>
        <Column>
          <Step number={1} title={t('When')}>
            <DeadlineFields deadline={wishes} onChange={({ date, by }) => wishes.change({ date, by })} />
          </Step>
          <GuestsStep
            wishes={wishes}
            offers={offers}
            planned={isPlaceholderData ? undefined : planned}
            errors={booker.nameErrors}
          />
        </Column>
        <Column>
          <Step
            number={3}
            title={t('Your Plan')}
            aside={
              plan && (
                <Tag role="status" $tone="success">
                  <Check size={14} />
                  {t('Everyone is ready by {time}', { time: t.time(plan.ready_by) })}
                </Tag>
              )
            }
          >
            {answer()}
          </Step>
          {card && user?.role === 'customer' ? <VerifyFirst salon={salon}>{card}</VerifyFirst> : card}
        </Column>
      </Columns>
    </>
  );
}

function Content({ id }: { id: string }): ReactNode {
  const t = useT();
  const salon = useQuery(apiQueryOrNull(getSalon, { params: { id } }));
  const menu = useQuery(apiQueryOrNull(listServices, { params: { id }, query: { as: 'customer' } }));
  if (salon.data && menu.data) return <Planner salon={salon.data} menu={menu.data} />;
  if (salon.data === null) {
    return (
      <EmptyState
        titleAs="h1"
        title={t('Salon Not Found')}
        text={t('This salon is not listed, or the link is mistyped.')}
      >
        <ButtonLink to={paths.readyBy()}>{t('Find Salons')}</ButtonLink>
      </EmptyState>
    );
  }
  const failed = [salon, menu].find(({ error }) => error);
  return failed ? <ErrorState titleAs="h1" error={failed.error} onRetry={failed.refetch} /> : <PageSpinner />;
}

export function Component(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  return (
    <Container>
      <PageMeta title={t('Plan Your Party')} noindex />
      <Content key={id} id={id} />
    </Container>
  );
}
