import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { Link } from 'react-router';
import type { Question } from '../kit/questions';

export const CHANGING_A_VISIT: Question = {
  question: 'Can I reschedule or cancel my appointment?',
  answer: (
    <>
      Yes. Open it under <Link to={paths.myVisits}>your appointments</Link> and move it to another free time,
      or cancel it. Each salon sets a cut-off, which is two hours before the start unless it chooses
      otherwise. After that you can still cancel, and it is marked as late; to move it, call the salon.
    </>
  ),
};

export const FIRST_QUESTIONS: Question[] = [
  {
    question: 'How do I book an appointment?',
    answer: (
      <>
        <Link to={paths.findSalons()}>Find a salon</Link>, choose your services, and pick a free time. You
        sign in only when you are ready to book. Some salons confirm at once; at the others your time is held,
        and shows as pending until the salon accepts it.
      </>
    ),
  },
  CHANGING_A_VISIT,
  {
    question: 'How do I list my salon?',
    answer: (
      <>
        <Link to={paths.auth({ role: 'salon_owner' })}>Register as a salon owner</Link>, then add your salon
        and its services. You can set everything up and preview your page straight away. It appears in search
        once we have approved it.
      </>
    ),
  },
  {
    question: 'Are there any fees?',
    answer: (
      <>
        Not for customers. You pay the salon its menu price, tax included, and {PRODUCT_NAME} adds nothing.
        Salons pay no commission, and can list on the <Link to={paths.pricing}>Free plan</Link>.
      </>
    ),
  },
];
