import type { Chapters } from '../../kit/article';

export const PHOTOS: Chapters = {
  'Prepare the room': (
    <p>
      Choose a bright morning before you open. Clear the counters, hide the wires and the dustbin, turn the
      chairs the same way, and wipe the mirrors. Then wipe the phone’s lens, since hairspray in the air is
      enough to make a picture hazy.
    </p>
  ),
  'Take these five': (
    <ol>
      <li>
        <strong>The whole room,</strong> from a corner, with the window behind you or to one side.
      </li>
      <li>
        <strong>One station,</strong> laid out with clean tools and folded towels.
      </li>
      <li>
        <strong>The private room,</strong> if you have one. People booking waxing or a massage want to see it.
      </li>
      <li>
        <strong>Your own work:</strong> a cut, a set of nails or mehndi, against a plain wall.
      </li>
      <li>
        <strong>The entrance,</strong> from across the road, so that a new client can find the door.
      </li>
    </ol>
  ),
  'Hold the phone well': (
    <ul>
      <li>Hold it sideways, at chest height, and use the camera’s grid to keep the walls upright.</li>
      <li>
        Switch off the flash, the zoom and any beauty filter. A filter changes the very hair colour that you
        want to show.
      </li>
      <li>Use either daylight or your lamps. Mixing them turns half the room yellow.</li>
      <li>Stand at an angle to mirrors, and check who is in them.</li>
    </ul>
  ),
  'Ask before showing a client': (
    <p>
      Say where the picture will appear, and get a yes in a message that you can keep. Take it down if they
      change their mind. Never use pictures from the internet or another salon: they are not yours to use, and
      the client who booked because of them will notice.
    </p>
  ),
  'Choose the cover': (
    <>
      <p>
        The first photo is the one that people see in search and in a shared link. Use the whole room, with
        the subject in the middle, because the edges may be cropped. Leave out text and offers, which cannot
        be read at that size.
      </p>
      <p>
        Upload the original from the phone’s gallery, since a copy forwarded through a chat app has usually
        lost detail. Take the set again whenever you repaint or move the furniture.
      </p>
    </>
  ),
};
