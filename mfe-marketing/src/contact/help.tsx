import { paths } from '@nikhaar/contract';
import { useSendsSms } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CHANGING_A_VISIT } from '../customers/questions';
import { type Question, Questions } from '../kit/questions';

function Reminders(): ReactNode {
  const sendsSms = useSendsSms();
  return (
    <>
      Yes, by e-mail a day before a confirmed visit and again two hours before, but never at night.{' '}
      {sendsSms ? 'Some salons also send an SMS. You can turn either off' : 'You can turn them off'} under{' '}
      <Link to={paths.myAccount}>Account</Link>.
    </>
  );
}

const QUESTIONS: Question[] = [
  {
    question: 'Why is my appointment still pending?',
    answer:
      'Some salons accept each request themselves. Your time is held meanwhile, and we e-mail you when they answer. A request with no answer after 12 of the salon’s opening hours is cancelled. If the visit is soon, call the salon.',
  },
  CHANGING_A_VISIT,
  {
    question: 'Will I get a reminder?',
    answer: <Reminders />,
  },
  {
    question: 'I am running late. Who should I tell?',
    answer:
      'Call the salon, whose number is on its page. Only the salon can say whether it can still fit you in.',
  },
  {
    question: 'I was charged more than the price shown. What can I do?',
    answer:
      'A price marked “from” is a starting price, and depends on things such as hair length. Your appointment keeps the price that you were quoted, so show it to the salon. Payments and refunds are between you and the salon, but tell us if its menu is misleading.',
  },
  {
    question: 'Can I get a GST invoice?',
    answer:
      'The salon issues your bill. One under the regular GST scheme gives a tax invoice, one under composition a bill of supply, and any other a receipt. To have your business’s GSTIN on it, tell the desk before you pay, since an issued bill is never changed.',
  },
  {
    question: 'Why can’t I review a salon?',
    answer:
      'You can review once for each visit booked from your account, after the salon has marked it as completed.',
  },
  {
    question: 'How do gift cards and referrals work?',
    answer: (
      <>
        Buy a gift card at a salon’s counter, and add its code under{' '}
        <Link to={paths.myGiftCards}>Gift Cards</Link> to see its balance. When a friend joins with{' '}
        <Link to={paths.myReferrals}>your link</Link> and completes a first visit to a salon that offers a
        reward, you both get credit there. Each is spent only at its own salon.
      </>
    ),
  },
  {
    question: 'I cannot log in. What can I do?',
    answer: (
      <>
        Your e-mail address works in place of your username. After several wrong passwords you are asked to
        wait; <Link to={paths.forgotPassword()}>choosing a new password</Link> lets you in at once.
      </>
    ),
  },
  {
    question: 'Why does my salon not appear in search?',
    answer: (
      <>
        A new salon stays unlisted until we approve it. <Link to={paths.ownerSalons}>Your salons</Link> shows
        where each one stands, and the reason if it was turned down. A search for a service or a time also
        needs a matching service on your menu.
      </>
    ),
  },
  {
    question: 'How does my salon start using the till?',
    answer: (
      <>
        It is already on, in either plan, and issues receipts. Read how to{' '}
        <Link to={paths.guide('close-the-day')}>close the day</Link> and, if you are registered, how to{' '}
        <Link to={paths.guide('switch-gst-on')}>switch GST on</Link>.
      </>
    ),
  },
];

export function Help(): ReactNode {
  return (
    <Questions
      id="help"
      title="Help Center"
      note="Quick answers for customers and salon owners."
      questions={QUESTIONS}
    />
  );
}
