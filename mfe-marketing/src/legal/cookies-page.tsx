import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Chapters } from '../kit/article';
import { TextTable } from '../kit/text-table';
import { LegalPage } from './legal-page';

export { loader } from '../kit/operator-content';

const CHAPTERS: Chapters = {
  Cookies: (
    <>
      <p>
        A cookie is a small note that your browser sends back to the site that set it. {PRODUCT_NAME} sets
        none until you sign in, choose a language or open a salon’s own link, except while it tries a new
        version of a page on some visitors.
      </p>
      <TextTable
        columns={['Name', 'Purpose', 'Lasts']}
        rows={[
          [
            'nikhaar_session',
            'Keeps you signed in. It holds a random value, which scripts on the page cannot read.',
            '30 days, or until you log out',
          ],
          ['nikhaar_language', 'Remembers the language that you chose', '1 year'],
          ['nikhaar_salon', 'Remembers which salon an owner last worked on', '1 year'],
          [
            'nikhaar_found',
            'Says which of a salon’s own links you opened, such as its poster, so that it can count the bookings from each. It holds nothing about you.',
            '1 day',
          ],
          [
            'nikhaar_google',
            'Checks that a Google sign-in ends in the browser that began it',
            '10 minutes at most',
          ],
          [
            'nikhaar_code_step',
            'Holds a Google sign-in while you enter your two-step verification code',
            '10 minutes at most',
          ],
          [
            'nikhaar_group',
            'Keeps you on one version of the site while we try a new one. It holds a number from 0 to 99, which many visitors share.',
            '30 days',
          ],
          [
            'nikhaar_visitor',
            'Counts you only once while we check a new version for errors. It is random, and is not tied to your account.',
            '1 day',
          ],
          [
            'nikhaar_preview',
            'Shows an unreleased version to somebody who opened its preview link',
            '7 days',
          ],
        ]}
      />
    </>
  ),
  'Other things kept in your browser': (
    <TextTable
      columns={['Name', 'Purpose', 'Lasts']}
      rows={[
        [
          'pending-favourite',
          'Remembers the heart that you tapped while you sign in',
          'Until it is saved, or the tab closes',
        ],
        [
          'booking-draft',
          'Keeps the name, phone number and note in a booking form if the page reloads',
          'Until you book, turn to another salon or log out, or the tab closes',
        ],
        [
          'react-router-scroll-positions',
          'Returns you to your place on a page when you go back',
          'Until the tab closes',
        ],
        [
          'nikhaar.invitation',
          'Keeps a friend’s invitation until you register',
          'Until it is used. It is good for 30 days',
        ],
        [
          'nikhaar.party',
          'Keeps the names of a party’s guests while you plan it and sign in',
          'Until you log out, or the tab closes',
        ],
        [
          'nikhaar.days.*',
          'Keeps today’s diary for a salon’s owner, desk or stylist, to read with no connection',
          'Until you log out',
        ],
        [
          'nikhaar.till.*',
          'Keeps the bill that a salon’s desk is making if the page reloads',
          'Until it is billed, or the tab closes',
        ],
      ]}
    />
  ),
  'Other sites': (
    <p>
      We use no advertising cookies, and none that track you, which is why there is no banner to accept. Our
      fonts and scripts come from this site, or from the provider that delivers its files. A salon may show a
      photo that is hosted elsewhere, and that host sees your browser’s request for it. Directions, WhatsApp,
      Google sign-in and salons’ own websites open on other sites, under their own policies.
    </p>
  ),
  'Your choices': (
    <p>
      Your browser’s settings can block or clear all of this. With cookies blocked you can still search and
      see free times, but you cannot sign in or book. The <Link to={paths.privacy}>Privacy Policy</Link>{' '}
      covers what we keep on our side.
    </p>
  ),
};

export function Component(): ReactNode {
  return (
    <LegalPage
      title="Cookie Policy"
      summary="We use cookies to sign you in, to keep the site working, and to tell a salon which of its links you opened. Nothing here follows you around the web."
      path={paths.cookies}
      updated="2026-12-31"
      chapters={CHAPTERS}
    />
  );
}
