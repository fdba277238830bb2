import type { GuideSlug } from './slugs';

interface Guide {
  topic: string;
  title: string;
  summary: string;
  art: string;
}

export const GUIDES: Record<GuideSlug, Guide> = {
  'set-up-your-salon': {
    topic: 'Getting started',
    title: 'Set Up Your Salon for Online Bookings',
    summary: 'What to have ready, the four settings that matter, and how to leave the paper register behind.',
    art: 'salon-8',
  },
  'price-your-menu': {
    topic: 'Money',
    title: 'Price Your Menu by the Chair-Hour',
    summary: 'Work out what an hour in your chair costs, and find the services that lose you money.',
    art: 'salon-1',
  },
  'close-the-day': {
    topic: 'Money',
    title: 'Close the Day with a Drawer That Adds Up',
    summary: 'What to enter as the day goes, how to count the cash, and where to look when it is short.',
    art: 'salon-6',
  },
  'switch-gst-on': {
    topic: 'Money',
    title: 'Switch GST On',
    summary: 'What to have ready, how your bills change, and what to send your accountant each month.',
    art: 'salon-7',
  },
  'reduce-no-shows': {
    topic: 'The diary',
    title: 'Lose Fewer Hours to No-Shows',
    summary:
      'Make it easy to cancel, confirm the long visits, and have one fair rule for people who do it again.',
    art: 'salon-2',
  },
  'wedding-and-festival-season': {
    topic: 'Planning',
    title: 'Plan for the Wedding and Festival Season',
    summary: 'An eight-week plan for the busiest days of the year, from bridal bookings to staff leave.',
    art: 'salon-5',
  },
  'earn-and-answer-reviews': {
    topic: 'Reputation',
    title: 'Earn Reviews, and Answer the Bad Ones',
    summary: 'When to ask, what to say to an unhappy client in public, and when a review should be reported.',
    art: 'salon-3',
  },
  'photograph-your-salon': {
    topic: 'Your page',
    title: 'Photograph Your Salon with a Phone',
    summary: 'Five pictures that show a stranger what to expect, taken in half an hour before you open.',
    art: 'salon-4',
  },
};
