import type { Chapters } from '../../kit/article';
import { TextTable } from '../../kit/text-table';

export const PRICES: Chapters = {
  'Find the cost of an hour': (
    <>
      <p>
        Add up what you pay in a month even if nobody comes in: rent, salaries, electricity, loan instalments,
        and a fair wage for yourself. Divide it by the hours in which your stylists are actually with clients,
        which is far fewer than the hours you are open.
      </p>
      <blockquote>
        An example: fixed costs are ₹1,50,000 a month. Three stylists work 200 hours each and are busy for
        half of them, which makes 300 hours. One chair-hour costs ₹500.
      </blockquote>
    </>
  ),
  'Test each service against it': (
    <>
      <p>
        Multiply that figure by the time a service takes, clean-up included, and add the products it uses.
        With the ₹500 hour of the example:
      </p>
      <TextTable
        compact
        columns={['Service', 'Products', 'Cost', 'Price']}
        rows={[
          ['Threading, 12 min', '₹5', '₹105', '₹80'],
          ['Haircut, 45 min', '₹40', '₹415', '₹600'],
          ['Facial, 60 min', '₹350', '₹850', '₹1,400'],
          ['Hair colour, 150 min', '₹1,100', '₹2,350', '₹2,400'],
        ]}
      />
      <p>
        The colour is the biggest bill on this menu and leaves only ₹50. The threading loses ₹25, which may be
        worth it if those clients come every three weeks and sometimes add a facial. Keep one or two such
        services on purpose, and correct the rest.
      </p>
    </>
  ),
  'Show the price that people pay': (
    <>
      <p>
        Menu prices here include tax. If you are registered for GST, take the tax out of a price before
        comparing it with your cost, and ask your accountant which rate applies to you.
      </p>
      <p>
        Use a “from” price only where the work really varies, and agree the final figure before you begin.
        Where hair length is the only difference, three fixed prices for short, medium and long are easier to
        trust, and each can have its own length in the diary.
      </p>
    </>
  ),
  'Think before you discount': (
    <p>
      Take 20% off the ₹600 haircut above, and what it leaves falls from ₹185 to ₹65. A discount pays only
      when it fills a chair that would have stood empty, so keep offers to your quietest hours. On other days
      add something that costs you little, such as a ten-minute head massage.
    </p>
  ),
  'Raise prices calmly': (
    <p>
      Review the menu once a year, and again when rent or product costs jump. Tell regulars a few weeks ahead,
      and begin with the services that are hardest to get a time for. Visits that are already booked keep the
      price that they were quoted, so changing the menu surprises nobody at the counter.
    </p>
  ),
};
