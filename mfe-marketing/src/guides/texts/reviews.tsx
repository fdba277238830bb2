import type { Chapters } from '../../kit/article';

export const REVIEWS: Chapters = {
  'Complete the visit': (
    <p>
      A customer can review you only after you mark their visit as completed, and only if they booked it from
      their own account. Complete each visit as the client pays, and clear whatever is left before you close.
    </p>
  ),
  'Ask at the mirror': (
    <>
      <p>
        Before the cape comes off, ask “Is there anything you would like changed?” A fringe that is put right
        now never becomes a complaint. Then, at the counter:
      </p>
      <blockquote>
        If you have a minute this evening, a review would help other people find us. You can write it from
        your appointment.
      </blockquote>
      <p>
        Ask everyone, and offer nothing in return. Readers can tell when praise was bought with a discount,
        and our terms do not allow it.
      </p>
    </>
  ),
  'Answer a bad review': (
    <>
      <p>
        Wait an hour, look up the visit, and hear the stylist’s side. Then write for the next hundred people
        who will read it. Name what went wrong, say what you have changed, and offer to talk.
      </p>
      <blockquote>
        You waited 35 minutes for a booked time, and we are sorry. We had allowed too little time for colour
        on Saturdays, and have now corrected that. Please call the salon and ask for the owner, so that we can
        put it right.
      </blockquote>
      <p>
        Your reply is public. Leave out the client’s phone number, their bill, and anything about their skin
        or health, even if it would prove you right.
      </p>
    </>
  ),
  'Know when to report': (
    <p>
      Report a review that is abusive, gives out someone’s private details, or is about another business. It
      stays visible while an admin looks at it. A low rating that you disagree with is not a reason to hide a
      review, and a calm reply serves you better.
    </p>
  ),
  'Read them together': (
    <p>
      Once a month, read the new reviews aloud with the team. Give praise by name, and raise criticism of one
      person in private. When three people mention the same thing, whether it is the wait, the towels or the
      sales talk, make it that month’s one improvement.
    </p>
  ),
};
