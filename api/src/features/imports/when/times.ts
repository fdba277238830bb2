import { DAY_MINUTES } from '@nikhaar/contract';
import { quoted } from '../check-fields';
import { plain } from '../services/amounts';

/** Why a value was not read, in words for the owner. */
export interface Unread {
  problem: string;
}

export interface Time {
  /** Since midnight. */
  minute: number;
  /** `either` is an hour from 1 to 9 with no am or pm, which may be twelve hours later. */
  clock: 'said' | '24 hours' | 'either';
}

export const NOON = 12 * 60;

const MORNING = /a\.? ?m\b\.?|morning|subah|सुबह|सकाळी/;
const LATER = /p\.? ?m\b\.?|(?:after)?noon|evening|night|shaam|दोपहर|शाम|रात्री|रात|दुपारी|संध्याकाळी/;
const FILLER = /hrs?\.?|o'?clock|baje|बजे|वाजता|\bist\b|^(?:at|@)/g;

function timeOf(hour: number, minute: number, isPadded: boolean): Time {
  const clock = hour > 12 ? '24 hours' : hour >= 1 && hour <= 9 && !isPadded ? 'either' : 'said';
  return { minute: hour * 60 + minute, clock };
}

/** `4.30 pm`, `4 PM`, `16:30:00`, `1630 hrs`, `शाम 4 बजे`, or a workbook's time. */
export function readTime(typed: string): Time | Unread {
  const text = plain(typed.slice(0, 60)).toLowerCase();
  // A workbook's time cell arrives as minutes, or as a part of the day if it lost its format.
  const stored = /^0\.\d{3,}$/.test(text)
    ? Math.round(+text * DAY_MINUTES)
    : Number(/^(\d+) min$/.exec(text)?.[1]);
  if (stored < DAY_MINUTES) return timeOf(Math.floor(stored / 60), stored % 60, false);

  const [isMorning, isLater] = [MORNING.test(text), LATER.test(text)];
  const figures =
    text.replace(MORNING, '').replace(LATER, '').replace(FILLER, '').trim() || (text === 'noon' ? '12' : '');
  // A spreadsheet drops the last zero of 4.30.
  if (/^\d\d?\.5$/.test(figures))
    return { problem: `${quoted(typed)} may be half past, or ten to. Write it like 4:30 pm` };
  const [, hours, minutes = '0'] =
    /^(\d\d?)(?:[:., ]?([0-5]\d)(?::\d\d(?:\.\d+)?)?)?$/.exec(figures.replace(/^\d\d?\.[0-4]$/, '$&0')) ?? [];
  const hour = Number(hours);
  if (!(hour < 24) || (isMorning && (isLater || hour > 12)))
    return { problem: `${quoted(typed)} is not a time, like 4:30 pm or 16:30` };
  if (!isMorning && !isLater) return timeOf(hour, Number(minutes), hours?.length === 2);
  return { minute: (hour % 12) * 60 + Number(minutes) + (isLater ? NOON : 0), clock: 'said' };
}

/** The two ends of `4 - 5.30 pm`. Only the end may say am or pm, which then holds for a start that is before it. */
export function splitSpan(typed: string): [start: string, end: string] {
  const [start = '', end = '', ...more] = plain(typed.slice(0, 60)).split(/ ?(?:-|\bto\b|से) ?/i);
  if (more.length > 0) return [typed, ''];
  const [from, to] = [readTime(start), readTime(end)];
  const isLater =
    'clock' in from &&
    'clock' in to &&
    from.clock === 'either' &&
    LATER.test(end.toLowerCase()) &&
    from.minute + NOON < to.minute;
  return [isLater ? `${start} pm` : start, end];
}
