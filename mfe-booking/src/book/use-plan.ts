import {
  type Day,
  type DepositQuote,
  type Gender,
  getDepositQuote,
  instantAt,
  type Member,
  minutesOf,
  type Salon,
  type Service,
  sumOf,
  type Visit,
} from '@nikhaar/contract';
import type { Translator } from '@nikhaar/shared-ui';
import { useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { type FreeTimes, useFreeTimes } from '../times/use-free-times';
import { type Choice, queryOf, readChoice } from './choice';
import { useBookedVisit } from './use-booked-visit';

export interface Offering {
  salon: Salon;
  menu: Service[];
  team: Member[];
}

/** The customer's choice, held against what the salon offers right now. */
export interface Plan {
  services: Service[];
  total: number;
  isFromPrice: boolean;
  /** Once it is known that one is asked. */
  deposit: DepositQuote | undefined;
  duration: number;
  member: Member | undefined;
  gender: Gender | undefined;
  offer: FreeTimes;
  date: Day | undefined;
  time: string | undefined;
  startsAt: number | undefined;
  /** A time that was chosen and is not free. */
  lostTime: string | undefined;
  /** A day that was chosen and has passed, or is not open for booking yet. */
  lostDate: Day | undefined;
  /** Somebody who was asked for, and whom the salon cannot offer. */
  lostWish: string | undefined;
  /** The visit that the customer already has at the chosen time. */
  booked: Visit | undefined;
  choose: (change: Partial<Choice>) => void;
}

/** The menu's price is the lowest among the team. Once the member is known, it is a from-price only if the service's own is. */
function withoutRange(service: Service): Service {
  return {
    ...service,
    price: service.usual_price ?? service.price,
    price_from: service.usual_price_from ?? service.price_from,
  };
}

export function asDoneBy({ prices }: Member, service: Service): Service {
  const usual = withoutRange(service);
  const own = prices.find(({ service_id }) => service_id === service.id);
  return { ...usual, price: own?.price ?? usual.price, duration: own?.duration ?? usual.duration };
}

export function doesAll(member: Member, services: readonly Service[]): boolean {
  return services.every(({ id }) => member.service_ids.includes(id));
}

/** A preference means something only where the team has both women and men. */
export function isMixed(team: readonly Member[]): boolean {
  return team.some(({ gender }) => gender === 'woman') && team.some(({ gender }) => gender === 'man');
}

function lostWishOf(t: Translator, { staffId, gender }: Choice, team: readonly Member[]): string | undefined {
  if (staffId) return team.find(({ id }) => id === staffId)?.name ?? t('The professional you asked for');
  return gender && !team.some((member) => member.gender === gender)
    ? t(gender === 'woman' ? 'A woman' : 'A man')
    : undefined;
}

export function usePlan({ salon, menu, team }: Offering): Plan {
  const t = useT();
  const [query, setQuery] = useSearchParams();
  // The router applies a new address a moment later, and a second quick tap must not start from the old one.
  const [choice, setChoice] = useState(() => readChoice(query));

  const picked = choice.serviceIds.flatMap((id) => menu.find((service) => service.id === id) ?? []);
  const member = team.find((each) => each.id === choice.staffId && doesAll(each, picked));
  const asked = member ? picked.map((service) => asDoneBy(member, service)) : picked;
  const gender = !member && team.some((each) => each.gender === choice.gender) ? choice.gender : undefined;

  const question = { service_id: picked.map(({ id }) => id), staff_id: member?.id, staff_gender: gender };
  const offer = useFreeTimes(
    salon,
    picked.length > 0 ? question : null,
    sumOf(asked.map(({ duration }) => duration)),
    choice.date,
  );
  const { date, times } = offer;
  const wanted = date === choice.date ? choice.time : undefined;
  const wantedStart = date && wanted ? instantAt(date, minutesOf(wanted)) : undefined;
  const booked = useBookedVisit(salon.id, wantedStart);
  const isLost = !booked && times?.every((each) => each.time !== wanted || !each.isFree);
  const time = isLost ? undefined : wanted;

  const quote = times?.find((each) => each.time === time)?.quote;
  const services = quote
    ? picked.map((service, at) => ({ ...withoutRange(service), ...quote.items[at] }))
    : asked;
  const prices = services.map(({ price }) => price);
  const { data: deposit } = useQuery({
    ...apiQuery(getDepositQuote, {
      params: { id: salon.id },
      query: { service_id: question.service_id, prices: prices.join() },
    }),
    enabled: services.length > 0,
    staleTime: 0,
  });

  function choose(change: Partial<Choice>): void {
    const next = { ...choice, ...change };
    setChoice(next);
    setQuery(queryOf(next), { replace: true, preventScrollReset: true });
  }

  return {
    services,
    total: sumOf(prices),
    isFromPrice: services.some((service) => service.price_from),
    deposit: deposit?.amount ? deposit : undefined,
    duration: sumOf(services.map(({ duration }) => duration)),
    member,
    gender,
    offer,
    date,
    time,
    startsAt: isLost ? undefined : wantedStart,
    lostTime: isLost ? wanted : undefined,
    lostDate: offer.days.some((day) => day.date === choice.date) ? undefined : choice.date,
    lostWish: member ? undefined : lostWishOf(t, choice, team),
    booked,
    choose,
  };
}
