import { ApiError, type Gender, type OwnPrice, type Range } from '@nikhaar/contract';

/** A service as a visit keeps it: the copy that later changes to the menu do not touch. */
export interface Quote {
  service_id: number;
  name: string;
  price: number;
  price_from: boolean;
  duration: number;
  cleanup_minutes: number;
  processing_after: number | null;
  processing_minutes: number | null;
  room_id: number | null;
}

/** A service that is booked. The usual figures are the menu's, where its member's own took their place. */
export interface BookedQuote extends Quote {
  staff_id: number;
  usual_price: number | null;
  usual_duration: number | null;
}

export interface Colleague {
  id: number;
  gender: Gender | null;
  /** Null means every service. */
  service_ids: number[] | null;
  prices: OwnPrice[] | null;
}

/** Whom the customer asked for. Neither means any professional. */
export interface Wish {
  staffId?: number | null;
  gender?: Gender | null;
}

/** How one member does a service. */
export interface Way {
  memberId: number;
  duration: number;
  price: number;
  /** The processing time, in minutes from the service's start. */
  gap: Range | null;
}

/** One service of a visit. */
export interface Step {
  ways: readonly Way[];
  cleanup: number;
  roomId: number | null;
}

export function quoteOf(service: Omit<Quote, 'service_id'> & { id: number }): Quote {
  const {
    id,
    name,
    price,
    price_from,
    duration,
    cleanup_minutes,
    processing_after,
    processing_minutes,
    room_id,
  } = service;
  return {
    service_id: id,
    name,
    price,
    price_from,
    duration,
    cleanup_minutes,
    processing_after,
    processing_minutes,
    room_id,
  };
}

export function does(member: Pick<Colleague, 'service_ids'>, serviceId: number): boolean {
  return member.service_ids?.includes(serviceId) ?? true;
}

export function ownPriceOf(
  member: Pick<Colleague, 'prices'> | undefined,
  serviceId: number,
): OwnPrice | undefined {
  return member?.prices?.find(({ service_id }) => service_id === serviceId);
}

/** A service that is too short to hold its processing time, as with a quick member, has none. */
export function gapOf(
  {
    processing_after: start,
    processing_minutes: minutes,
  }: Pick<Quote, 'processing_after' | 'processing_minutes'>,
  duration: number,
): Range | null {
  return start && minutes && start + minutes < duration ? { start, end: start + minutes } : null;
}

const isBooked = (quote: Quote): quote is BookedQuote => 'staff_id' in quote;

/** What is booked keeps its price with anybody. It keeps its length too, unless a new member has their own. */
export function wayOf(quote: Quote, member: Colleague): Way {
  const own = ownPriceOf(member, quote.service_id);
  let [price, duration] = [own?.price ?? quote.price, own?.duration ?? quote.duration];
  if (isBooked(quote)) {
    price = quote.price;
    duration =
      quote.staff_id === member.id
        ? quote.duration
        : (own?.duration ?? quote.usual_duration ?? quote.duration);
  }
  return { memberId: member.id, price, duration, gap: gapOf(quote, duration) };
}

/** A step that any of these members may take, whether or not the service is among theirs. */
export function stepWith(quote: Quote, members: readonly Colleague[]): Step {
  return {
    ways: members.map((member) => wayOf(quote, member)),
    cleanup: quote.cleanup_minutes,
    roomId: quote.room_id,
  };
}

export function notOnTeam(field: string): ApiError {
  const message = "That professional is not on this salon's team";
  return new ApiError(400, { code: 'invalid', message, errors: { [field]: message } });
}

export function stepsFor(
  quotes: readonly Quote[],
  team: readonly Colleague[],
  { staffId, gender }: Wish,
): Step[] {
  if (staffId && !team.some((member) => member.id === staffId)) throw notOnTeam('staff_id');
  const wanted = team.filter((member) =>
    staffId ? member.id === staffId : !gender || member.gender === gender,
  );
  return quotes.map((quote) =>
    stepWith(
      quote,
      wanted.filter((member) => does(member, quote.service_id)),
    ),
  );
}

/** As `stepsFor`, for a customer. A move keeps its price, so it cannot lead to a dearer member than the one booked. */
export function onlineSteps(quotes: readonly Quote[], team: readonly Colleague[], wish: Wish): Step[] {
  return stepsFor(quotes, team, wish).map((step, index) => {
    const quote = quotes[index] as Quote;
    if (!isBooked(quote)) return step;
    const asks = (memberId: number): number =>
      ownPriceOf(
        team.find(({ id }) => id === memberId),
        quote.service_id,
      )?.price ??
      quote.usual_price ??
      quote.price;
    const most = Math.max(quote.price, asks(quote.staff_id));
    return { ...step, ways: step.ways.filter(({ memberId }) => asks(memberId) <= most) };
  });
}
