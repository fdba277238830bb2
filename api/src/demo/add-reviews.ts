import { MINUTE_MS } from '@nikhaar/contract';
import type { DemoSalon } from './add-salon';
import type { DemoVisit } from './add-visit';
import { addRow, type Draft } from './draft';
import { fitVisit } from './fill-diary';
import type { Person } from './people';
import { COMPLAINTS, GENERAL_PRAISE, MILD, PRAISE, THANKS } from './review-texts';

interface Words {
  rating: number;
  comment?: string;
  reply?: string;
  /** Why the owner reported it. */
  reason?: string;
}

export function addReview(draft: Draft, { salon }: DemoSalon, visit: DemoVisit, words: Words): void {
  const soonAfter = (time: number): number =>
    Math.min(draft.now, time + draft.random.between(20, 180) * MINUTE_MS);
  const filled = (text?: string): string | null =>
    text?.replace('{member}', visit.memberName).replace('{service}', visit.serviceName) ?? null;
  const created_at = soonAfter(visit.ends_at);

  addRow(draft, 'reviews', {
    salon_id: salon.id,
    customer_id: visit.customer_id,
    appointment_id: visit.id,
    rating: words.rating,
    comment: filled(words.comment),
    reply: filled(words.reply),
    replied_at: words.reply ? soonAfter(created_at) : null,
    report_reason: words.reason ?? null,
    reported_at: words.reason ? soonAfter(created_at) : null,
    created_at,
  });
}

/** Stars that average `rating`, or just under it. */
function starsFor({ random }: Draft, rating: number, count: number): number[] {
  const stars: number[] = [];
  let toLose = Math.ceil((5 - rating) * count);
  while (stars.length < count) {
    const mustLoseTwo = toLose > count - stars.length;
    const lost = Math.min(toLose, mustLoseTwo || (rating < 4.7 && random.chance(0.2)) ? 2 : 1);
    stars.push(5 - lost);
    toLose -= lost;
  }
  return random.shuffled(stars);
}

/** Each review gets a completed visit. No words appear twice at a salon, so the oldest may be stars alone. */
export function addReviews(
  draft: Draft,
  place: DemoSalon,
  crowd: readonly Person[],
  [rating, count]: [number, number],
): void {
  const { random } = draft;
  const reviewers = random.shuffled(crowd.filter((person) => person.account));
  const visits: DemoVisit[] = [];
  for (const person of reviewers) {
    if (visits.length === count) break;
    // The newest reviews of all, which the home page shows, come from different salons.
    const isNewest = visits.length === 0 && rating >= 4.8;
    const days: [number, number] = isNewest ? [-2, -1] : [place.isBusy ? -60 : -240, -3];
    const visit = fitVisit(draft, place, { people: [person], days, status: 'completed' });
    if (visit) visits.push(visit);
  }
  visits.sort((a, b) => b.ends_at - a.ends_at);

  const praise = [...random.shuffled(GENERAL_PRAISE), ...random.shuffled(PRAISE[place.kind])];
  const mild = random.shuffled(MILD);
  const complaints = random.shuffled(COMPLAINTS);
  function wordsFor(stars: number): Words {
    if (stars <= 3) {
      const [comment, reply] = complaints.pop() ?? [];
      return { rating: stars, comment, reply };
    }
    const comment = (stars === 5 ? praise : mild).pop();
    return {
      rating: stars,
      comment,
      reply: comment && random.chance(0.15) ? random.pick(THANKS) : undefined,
    };
  }

  const stars = starsFor(draft, rating, visits.length);
  for (const [index, visit] of visits.entries())
    addReview(draft, place, visit, wordsFor(stars[index] as number));
}
