import type { Chapters } from '../../kit/article';
import { TextTable } from '../../kit/text-table';

export const SET_UP: Chapters = {
  'Have these ready': (
    <ul>
      <li>
        Your address as you would give it to an auto driver, with the locality, a landmark and the PIN code.
      </li>
      <li>A phone number that somebody answers during opening hours.</li>
      <li>Your rate card, and each stylist’s hours and weekly off.</li>
      <li>A few photos of the salon as it looks today.</li>
    </ul>
  ),
  'Start with ten services': (
    <>
      <p>
        You do not need the whole rate card on the first day. Enter the ten services that you sold most last
        month, under the names that clients ask for: “Eyebrow Threading” will be found, and “Brow Artistry”
        will not. Choose the nearest category for each, because search goes by it.
      </p>
      <p>
        Time each service from the moment the client sits down to the moment they stand up. If a haircut takes
        40 minutes and you enter 30, you will be an hour late by the sixth client. Put sweeping and
        sterilising in the clean-up time, which keeps the stylist free without showing the customer a longer
        visit.
      </p>
    </>
  ),
  'Add the team': (
    <p>
      A new salon begins with one team member who does everything, which is right if you work alone. Otherwise
      add each person, with only the services that they really do, and with their lunch break. Customers are
      offered a time only when somebody who can do the service is free for all of it.
    </p>
  ),
  'Choose four settings': (
    <TextTable
      columns={['Setting', 'Starts as', 'Change it when']}
      rows={[
        ['Booking window', '30 days', 'You take bridal work. It can reach 365 days.'],
        ['Least notice', '30 minutes', 'You open on request, or a therapist has to travel in.'],
        ['Cancellation cut-off', '2 hours', 'Most of your visits are long and hard to refill.'],
        ['Confirm automatically', 'Off', 'Every walk-in and phone booking goes into the diary.'],
      ]}
    />
  ),
  'Keep one diary': (
    <>
      <p>
        A time that is taken in the paper register but empty in the diary will be offered online. So choose a
        quiet day, copy in every booking that is still to come, and from then on enter each walk-in and phone
        call as it happens. Give your receptionist a desk login, and keep your own password to yourself.
      </p>
      <p>
        Once the salon is approved, put the link to its page in your WhatsApp Business profile, your Instagram
        bio and your Google listing. Your first online bookings are likeliest to come from people who already
        know you.
      </p>
    </>
  ),
};
