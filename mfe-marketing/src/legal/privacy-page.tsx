import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Chapters } from '../kit/article';
import { TextTable } from '../kit/text-table';
import { LegalPage } from './legal-page';

export { loader } from '../kit/operator-content';

const CHAPTERS: Chapters = {
  'What we keep': (
    <>
      <p>You can search, read menus and see free times without an account. This is what we keep:</p>
      <TextTable
        columns={['When you', 'We keep', 'In order to']}
        rows={[
          [
            'Open any page',
            'A log of your IP address, the page and the time, without what you searched for or typed',
            'Run the site and look into abuse',
          ],
          [
            'Meet a fault on a page',
            'The error and the kind of page, with no account or IP address attached. E-mail addresses and phone numbers are cut from it.',
            'Find and mend the fault',
          ],
          [
            'Log in, register, enter a code or send a form',
            'A count of tries for up to a day and an hour, and for 30 days a mark that you logged in from that network. Your IP address and username are kept in these only as a hash.',
            'Slow down anyone who guesses passwords or codes',
          ],
          [
            'Register',
            'Your name, username, e-mail address and, if you give it, phone number. Your password is kept only as a hash.',
            'Sign you in and reach you about your account',
          ],
          [
            'Verify your mobile number',
            'The number, the name that you verified it under, and when you last used a code for it',
            'Sign you in without a password, and show what salons keep under that number and name',
          ],
          [
            'Agree to WhatsApp, or reply there',
            'When you agreed, here or at a salon’s desk, your taps on Confirm, and your last STOP or START, which we keep even without an account. Other replies are not kept.',
            'Send only what you want, and tell the salon that you are coming',
          ],
          [
            'Log in',
            'The names of your browser and its system, when you logged in, and when you last used the site there',
            'Show you where you are logged in',
          ],
          [
            'Turn on two-step verification',
            'The key that your authenticator app shares with us. Recovery codes are kept only as hashes.',
            'Check your codes',
          ],
          [
            'Sign in with Google',
            'Your name, e-mail address, the link to your profile photo, and Google’s identifier for you',
            'Recognise you next time',
          ],
          [
            'Book',
            'The salon, services, time and price, your note and preferences, who the visit is for, and each change to it',
            'Hold your time and show your history',
          ],
          [
            'Pay at a salon',
            'Your bill, the amounts and ways of paying that the salon records, anything left due, and your business’s name, address and GSTIN if you ask for them on the bill',
            'Show you the bill and the salon its takings',
          ],
          [
            'Pay a deposit',
            'Its amount, the UPI reference that you enter or Razorpay’s payment number, and any refund',
            'Hold your time, let the salon find the payment, and return it when it is due',
          ],
          [
            'Get an e-mail, SMS or WhatsApp message from us',
            'The message, where it went and whether it was sent, delivered or read, for 90 days',
            'Confirm and remind you of visits, and send again what failed',
          ],
          [
            'Review or save a salon',
            'Your rating and comment, and your favourites',
            'Publish the review and show your list',
          ],
          [
            'Add a gift card or refer a friend',
            'Your cards and their use, who invited you, and your credit at each salon',
            'Show your balances and give rewards',
          ],
          [
            'List a salon',
            'Its details, photos, menu, team, hours, client records, products, bills, expenses, staff pay and Premium invoices, and its UPI ID, GST details and encrypted Razorpay keys if you give them',
            'Show its page, run its diary and till, and bill for Premium',
          ],
          ['Write to us', 'Your name, e-mail address and message', 'Answer you'],
        ]}
      />
      <p>
        We never ask a customer for card or bank details. You pay at the salon, or pay its deposit in your own
        UPI app or on Razorpay’s page, under their privacy policies. We tell Razorpay only the salon, the time
        and the amount. If you sort salons by distance, your browser asks first, and the position is used for
        that search and is not saved to your account. Uploaded photos are stored without the camera’s location
        data.
      </p>
    </>
  ),
  'Who sees it': (
    <ul>
      <li>
        <strong>A salon that you book,</strong> including its front desk, sees your name, phone number and
        e-mail address, and your visits there. It does not see your visits to other salons. The stylist who
        serves you can see your name and the notes, without your phone number or e-mail address.
      </li>
      <li>
        <strong>Anyone with a bill’s private link,</strong> which the salon can send you, sees that bill and
        the name on it. A bill for several people lists the services of each. A deposit’s link shows the
        salon, the time and the payments, without your name.
      </li>
      <li>
        <strong>Anyone with the private link to your packages</strong> sees your name, what is left in them,
        and when they were used. A relative who shares one sees your name and its balance.
      </li>
      <li>
        <strong>Everyone</strong> sees your reviews, under your name. Your e-mail address, phone number and
        username are never public. A listed salon’s details and the names of its team are.
      </li>
      <li>
        <strong>A friend whose link you join with</strong> sees your first name and the credit that your first
        visit to a salon earns them there. You and that salon see their first name.
      </li>
      <li>
        <strong>Our admins</strong> see accounts, salons, reported reviews, your messages to us and ours to
        you, so that they can approve listings and deal with problems.
      </li>
      <li>
        <strong>Nobody else,</strong> apart from the providers that host the site and carry its e-mail, SMS
        and WhatsApp messages (which is Meta), unless the law requires it. We do not sell personal data, and
        the site has no advertising or analytics trackers. The <Link to={paths.cookies}>Cookie Policy</Link>{' '}
        lists what is kept in your browser.
      </li>
    </ul>
  ),
  'A salon’s own records': (
    <p>
      Each salon keeps its own client list, which can include people who walked in or phoned and have no{' '}
      {PRODUCT_NAME} account. It holds names, contact details, visits, bills, dues and the salon’s private
      notes. The salon decides what goes in it and can export it, so ask the salon to show or correct your
      entry. When its desk books a visit for you, we send the confirmation and reminders to the address and
      number in that entry. Whoever verifies that number under your name, or is linked to the entry by the
      salon, sees those visits and your balances.
    </p>
  ),
  'Your choices': (
    <>
      <p>
        Customers do all of this under <Link to={paths.myAccount}>Account</Link>, and salon owners under{' '}
        <Link to={paths.ownerSettings}>Settings</Link>.
      </p>
      <ul>
        <li>
          <strong>Correct</strong> your details, or change your password, which signs out your other devices.
        </li>
        <li>
          <strong>Turn off</strong> e-mail, SMS or WhatsApp about visits, and the e-mail that invites a
          review. Replying STOP also ends WhatsApp. Links and notices about how you log in, your address or a
          suspension of your account are always sent.
        </li>
        <li>
          <strong>Download</strong> a copy of your data.
        </li>
        <li>
          <strong>Close your account.</strong> This signs you out everywhere, cancels your upcoming visits and
          takes your name off your reviews. An owner’s salons are closed down with it.
        </li>
      </ul>
    </>
  ),
  'How long we keep it': (
    <p>
      A sign-in lasts 30 days. Your details are kept while your account is open. A closed account is hidden at
      once. After a holding period, normally a year, your name, contact details, notes and review comments are
      erased. Your star ratings stay, without a name, and salons keep the dates and amounts of visits and
      bills. A business’s name, address and GSTIN stay on its invoice. Logs, backups and lists that a salon
      has exported are not rewritten. To ask about erasure,{' '}
      <Link to={paths.contactAbout('privacy')}>write to us</Link>.
    </p>
  ),
  Children: (
    <p>
      Accounts are for adults. A parent or guardian can book for a child from their own account, and we then
      keep only the name that they give with the visit.
    </p>
  ),
};

export function Component(): ReactNode {
  return (
    <LegalPage
      title="Privacy Policy"
      summary="We keep what a booking needs, share it with the salon that you book, and sell none of it."
      path={paths.privacy}
      updated="2026-12-29"
      chapters={CHAPTERS}
    />
  );
}
