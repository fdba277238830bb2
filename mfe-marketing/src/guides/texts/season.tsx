import type { Chapters } from '../../kit/article';

export const SEASON: Chapters = {
  'Mark your own peaks': (
    <p>
      The rush comes on the two or three days before an occasion, and the occasions depend on your
      neighbourhood: Durga Puja, Karwa Chauth, Diwali, Eid, Onam, Pongal, Christmas. Most of the dates move
      each year, and so do the wedding dates. Take this year’s calendar and last year’s register, and circle
      your ten busiest days.
    </p>
  ),
  'Eight weeks before': (
    <ul>
      <li>Agree leave with the team, and enter it. Your staff have festivals and train tickets too.</li>
      <li>Lengthen your booking window, so that the circled days can be booked.</li>
      <li>
        Give those dates their own hours. You can open early, close late or work on your weekly off without
        changing the usual week.
      </li>
      <li>
        Book any freelance makeup and mehndi artists, and add them to the team with only their own services.
      </li>
    </ul>
  ),
  'Put bridal work in writing': (
    <>
      <p>
        List the trial as a service of its own. At the trial, agree these in one message that both of you
        keep:
      </p>
      <ul>
        <li>The date, the place, and the time by which the bride must be ready.</li>
        <li>What the price covers: hair, draping, lashes, travel, and how many relatives.</li>
        <li>The advance, and what happens to it if the date changes.</li>
      </ul>
      <p>
        Work back from the ready-by time and add half an hour. For work at a venue, block the artist’s travel
        in the diary as well.
      </p>
    </>
  ),
  'Two weeks before': (
    <ul>
      <li>Order wax, colour, facial kits and disposables before your supplier runs short.</li>
      <li>Service the air conditioner, the geyser and the inverter.</li>
      <li>
        Invite regulars to have colour and facials a week early, with a patch test for any new product. That
        leaves the last days for quick services.
      </li>
    </ul>
  ),
  'On the day': (
    <>
      <p>
        Keep one person at the desk, and keep the lunch breaks. Block half an hour for each stylist in the
        afternoon to absorb delays. If the queue at the door is all that you can manage, pause online bookings
        for the day; visits already booked stay as they are.
      </p>
      <p>
        Afterwards, note what ran out and whom you turned away. That is the first page of next year’s plan.
      </p>
    </>
  ),
};
