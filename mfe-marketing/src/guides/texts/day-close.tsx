import type { Chapters } from '../../kit/article';

export const DAY_CLOSE: Chapters = {
  'Start from a counted drawer': (
    <p>
      On your first morning, count the drawer and enter it as the opening cash under Day Close. After that,
      each day opens with what the last close left. Your front desk can do this from its own login.
    </p>
  ),
  'Enter money when it moves': (
    <p>
      Bills, advances, tips, dues paid and refunds reach the day book by themselves, on the day the money
      moved. Add the rest as it happens: the tea, the laundry, a salary advance, cash taken to the bank. Rent
      that you pay from the bank counts in the month and leaves the drawer alone.
    </p>
  ),
  'Count, then close': (
    <ol>
      <li>Settle any visit that is still open, with how it was paid.</li>
      <li>Hand out the tips, and record that you did.</li>
      <li>Count the cash and enter it. If it differs from the expected cash, give a reason.</li>
      <li>Say how much stays in the drawer for tomorrow, and close the day.</li>
    </ol>
  ),
  'When the drawer is short': (
    <>
      <p>
        Compare the day’s UPI total with your UPI app first. If the app shows more by the same amount, a UPI
        payment was entered as cash, and you can correct its method. Then ask about small expenses that nobody
        entered.
      </p>
      <p>
        A closed day does not change. Money taken after the close goes into the next day’s book, unless the
        owner reopens the latest day.
      </p>
    </>
  ),
};
