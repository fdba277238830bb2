import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Chapters } from '../kit/article';
import { LegalPage } from './legal-page';

export { loader } from '../kit/operator-content';

const CHAPTERS: Chapters = {
  'What we provide': (
    <p>
      {PRODUCT_NAME} lists independent salons and lets you book them. The salon provides the service, sets its
      prices and answers for its work. We approve a salon before listing it, which is not a check of its
      staff’s qualifications or a guarantee of results. By using the site you agree to these terms.
    </p>
  ),
  'Your account': (
    <p>
      You must be 18 or older, give true details and keep your password to yourself. You may book for someone
      else with their agreement. You can close your account at any time; the{' '}
      <Link to={paths.privacy}>Privacy Policy</Link> says what then happens to your data.
    </p>
  ),
  Bookings: (
    <ul>
      <li>All times are Indian Standard Time.</li>
      <li>
        A pending booking holds your time, but is not agreed until the salon confirms it. It is cancelled if
        the salon does not answer within 12 of its opening hours.
      </li>
      <li>
        You can have up to five upcoming visits at one salon, and no two at the same time unless one is for
        another person.
      </li>
      <li>
        You can move a visit until the salon’s cut-off, and cancel it until it starts. A cancellation after
        the cut-off is marked as late, and a salon can record a missed visit as a no-show.
      </li>
      <li>
        A salon can move or cancel a visit. If it closes down or is suspended, its upcoming visits are
        cancelled.
      </li>
    </ul>
  ),
  'Prices and payment': (
    <p>
      Prices are in rupees and include tax. A “from” price is a starting price, so agree the final one before
      the service begins. Your booking keeps the price that you were quoted, even if the menu changes. You pay
      the salon directly. We hold no customer’s money and charge customers nothing, so any refund comes from
      the salon.
    </p>
  ),
  Deposits: (
    <p>
      A salon can ask for a deposit. You see the amount and the time by which you can cancel before you
      confirm. Your time is held for 20 minutes while you pay. The deposit goes straight to the salon, comes
      off your bill, and follows your visit if it moves. The salon must return it if you cancel in time, if
      the salon cancels or never confirms, or if you paid twice or after the hold ended. It may keep it if you
      cancel late or do not come. We keep the record, but the salon owes you the money.
    </p>
  ),
  'Gift cards and credit': (
    <p>
      A gift card is sold by one salon, and can be spent only there, until the date on it. Anyone who has its
      code can spend it, so keep the code as you would cash. Credit for referring a friend is also a salon’s
      own offer, and is spent only at that salon. We keep the record of both, but the salon owes you their
      value.
    </p>
  ),
  Reviews: (
    <p>
      You can write one review for each completed visit. Describe your own experience, and leave out abuse and
      other people’s private details. The words remain yours, and you allow us to show them on the site under
      your name. A salon can reply to a review or report it. Only our admins can hide one.
    </p>
  ),
  'For salons': (
    <ul>
      <li>Keep your menu, hours and diary accurate, and honour the bookings that you confirm.</li>
      <li>Hold the licences that your work needs, and account for your own taxes.</li>
      <li>Upload only photos that you have the right to use, with the agreement of anyone in them.</li>
      <li>
        Use clients’ details only to serve them. You are responsible for your client records and for what your
        desk logins do.
      </li>
      <li>Do not review your own salon, or offer anything in return for a review.</li>
      <li>
        We take no commission. The plans are on the <Link to={paths.pricing}>pricing page</Link>. Premium is
        paid by invoice, a month at a time, and does not renew by itself.
      </li>
    </ul>
  ),
  Misuse: (
    <p>
      Do not make bookings that you do not mean to keep, pose as someone else, collect other people’s data or
      interfere with the site. After too many wrong passwords or codes you will be asked to wait. We may turn
      down or suspend a salon, or suspend an account, that breaks these terms. A salon’s owner is shown the
      reason.
    </p>
  ),
  'Responsibility and the law': (
    <p>
      We work to keep the site available and correct, but cannot promise that it always will be. Take up a
      problem with a service with the salon first, and tell us if it is not settled. These terms are governed
      by the laws of India, and take away none of your rights as a consumer. When they change, so does the
      date on this page.
    </p>
  ),
};

export function Component(): ReactNode {
  return (
    <LegalPage
      title="Terms of Service"
      summary="What customers, salons and we can expect of one another. You book here, and pay the salon directly."
      path={paths.terms}
      updated="2026-12-25"
      chapters={CHAPTERS}
    />
  );
}
