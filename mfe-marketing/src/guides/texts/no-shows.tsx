import type { Chapters } from '../../kit/article';

export const NO_SHOWS: Chapters = {
  'Count them first': (
    <p>
      For one month, mark every missed visit as a no-show instead of cancelling it or leaving it open. Then
      read the list in your reports. Look for a pattern: the first hour of the morning, visits booked weeks
      ahead, or the same few names. Each needs a different answer.
    </p>
  ),
  'Answer requests quickly': (
    <p>
      Someone whose request stays pending all afternoon may book elsewhere and forget to tell you. Check
      requests when you open, after lunch and before closing. If your diary is always up to date, have
      bookings confirmed automatically.
    </p>
  ),
  'Confirm the long visits': (
    <>
      <p>
        A missed threading costs ten minutes; a missed keratin treatment costs the afternoon. Each evening,
        call or message tomorrow’s clients who have booked an hour or more. Ask a question, so that they have
        to reply:
      </p>
      <blockquote>
        Namaste! Your hair colour is tomorrow at 11 AM, and we have kept two hours for you. Does that still
        suit? If not, tell us today and we will find another time.
      </blockquote>
    </>
  ),
  'Make cancelling easy': (
    <>
      <p>
        People stay silent when cancelling feels awkward. Thank everyone who tells you, and remind online
        customers that they can move a visit themselves. A cancelled time can be booked again at once.
      </p>
      <p>
        Set the cut-off to the time you really need to refill a chair. Two hours suits a salon with many
        walk-ins; a spa may need a day. After the cut-off a customer has to call you to move a visit, and a
        cancellation is marked as late.
      </p>
    </>
  ),
  'Have one rule for repeats': (
    <>
      <p>
        A client’s record shows how many visits they have missed. Decide on a rule, and have the whole desk
        follow it:
      </p>
      <ol>
        <li>The first time, ask if all is well and offer another day.</li>
        <li>The second time, confirm by phone before accepting their next request.</li>
        <li>After that, offer same-day times only.</li>
      </ol>
      <p>
        Have a rule for lateness too. After fifteen minutes, offer a shorter service or a later time, so that
        the next client does not pay for it.
      </p>
    </>
  ),
};
