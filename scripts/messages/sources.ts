import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  AMENITIES,
  DOCUMENT_TITLES,
  findName,
  PARTY_SERVICES,
  POPULAR_SERVICE_NAMES,
  SALON_CATEGORIES,
  SERVICE_CATEGORIES,
  TAGLINE,
} from '../../api/contract/src';
import { NOTE } from '../../api/src/platform/outbox/payloads';
import { DAY_PARTS } from '../../shared-ui/src/format/clock';
import { ROOT } from '../stamp.js';
import { type Found, isRefusal, type Message, scan } from './scan';

interface Source {
  /** Files and folders whose text goes through `t`. */
  code?: string[];
  /** Those of them that only owners or admins see. */
  except?: RegExp;
  /** Files whose plain strings are the messages, because they are translated where they are shown. */
  plain?: string[];
  /** The API's files whose refusals a customer can meet. */
  refusals?: string[];
  /** Messages that come as data, such as the names of categories. */
  data?: readonly string[];
}

const under = (folder: string, places: string): string[] =>
  places.split(' ').map((place) => `${folder}/${place}`);

/** Any other city keeps the name that its salons typed. */
const LARGE_CITIES =
  `Ahmedabad Bengaluru Bhopal Chandigarh Chennai Delhi Gurugram Hyderabad Indore Jaipur Kochi
  Kolhapur Kolkata Lucknow Mumbai Nagpur Nashik Noida Patna Pune Surat Thane`.split(/\s+/);

/** Each folder of catalogues, and where its messages are written. */
export const SOURCES: Record<string, Source> = {
  'shared-ui/messages': {
    code: under(
      'shared-ui/src',
      'actions data feedback forms labels language layout navigation overlays salon',
    ),
    except: /money\/pay-/,
    data: [
      TAGLINE,
      ...AMENITIES,
      ...POPULAR_SERVICE_NAMES,
      ...SALON_CATEGORIES,
      ...SERVICE_CATEGORIES,
      ...Object.values(DOCUMENT_TITLES),
      ...DAY_PARTS,
      ...LARGE_CITIES,
    ],
  },
  'shell/messages': {
    code: ['shell/src'],
    except: /second-factor-gate|preview-banner|error-report/,
  },
  'shell/messages/errors': {
    plain: [
      ...under('api/contract/src', 'account-fields.ts client.ts contact-fields.ts fields.ts'),
      ...under(
        'api/contract/src/calls',
        'accounts.ts deposits.ts parties.ts waitlist.ts second-factor.ts visits.ts',
      ),
      ...under('api/contract/src/calls', 'own-account.ts own-gift-cards.ts own-reviews.ts phone-sign-in.ts'),
    ],
    refusals: [
      ...under('api/src/platform', 'phone.ts throttle http/answer-errors.ts http/request-key.ts'),
      ...under(
        'api/src/features',
        'booking/online closing salon/menu/menu.ts identity referrals reviews/customer-routes.ts visits parties waitlist/join.ts',
      ),
      ...under(
        'api/src/features/deposits',
        'ask.ts claims.ts customer-routes.ts razorpay/away.ts razorpay/links.ts',
      ),
      ...under('api/src/features/prepaid/gift-cards', 'routes.ts'),
    ],
    data: [
      ...['Appointment', 'Deposit', 'Record', 'Review', 'Salon', 'Service', 'Session'].map(
        (what) => `${what} not found`,
      ),
      ...['Invalid input', 'No gift card was found with this code', 'Please log in to continue', 'Required'],
    ],
  },
  'api/messages': {
    code: [
      ...under(
        'api/src/features/notifications',
        'review-invitations.ts tell-customer.ts tell-of-deposit.ts tell-of-offer.ts together.ts wording.ts',
      ),
      ...under('api/src/features/identity', 'accounts/security-notice.ts links/mailed-links.ts'),
      'api/src/features/calendar/visit-event.ts',
      'api/src/platform/outbox/email/render-email.ts',
    ],
    data: [TAGLINE, NOTE],
  },
  'mfe-booking/messages': {
    code: ['mfe-booking/src'],
    except: /my-day/,
    data: PARTY_SERVICES.filter((name) => !findName(SERVICE_CATEGORIES, name)),
    plain: ['mfe-booking/src/navigation.ts', 'mfe-booking/rspack.config.js'],
  },
  'mfe-discovery/messages': {
    code: ['mfe-discovery/src'],
    plain: ['mfe-discovery/src/navigation.ts'],
  },
  'mfe-marketing/messages': { plain: ['mfe-marketing/src/navigation.ts'] },
  // The dashboard is in English. These are its links on public pages.
  'mfe-owner/messages': { data: ['Business Dashboard', 'Dashboard', 'For Business', 'For Businesses'] },
};

function filesIn(place: string): string[] {
  if (statSync(join(ROOT, place)).isFile()) return [place];
  return readdirSync(join(ROOT, place), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${place}/${name.replaceAll(sep, '/')}`);
}

export function placeOf({ node }: Found): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

type Scan = { messages: Message[]; english: Found[] };

/** Fixed English is a message as it stands. English that is put together from parts has no key, and stays a fault. */
function asPlain({ messages, english }: Scan): Scan {
  const isFixed = ({ text }: Found): boolean => !/\{\}|\(\)$/.test(text);
  return {
    messages: [...messages, ...english.filter(isFixed)],
    english: english.filter((found) => !isFixed(found)),
  };
}

function onlyRefusals({ messages, english }: Scan): Scan {
  return { messages: messages.filter(isRefusal), english: english.filter(isRefusal) };
}

/** The API answers in English, and pages translate its refusals. */
function lessRefusals({ messages, english }: Scan): Scan {
  return {
    messages,
    english: english.filter((found) => !(placeOf(found).startsWith('api/') && isRefusal(found))),
  };
}

/** What a catalogue must translate, the calls that ask for it, and the English that nothing translates. */
export function readSource({
  code = [],
  except,
  plain = [],
  refusals = [],
  data = [],
}: Source): Scan & { wanted: string[] } {
  const read = (places: string[], skipped: string[] = []): Scan[] =>
    places
      .flatMap(filesIn)
      .filter((file) => !except?.test(file) && !skipped.includes(file))
      .map((file) => scan(file, readFileSync(join(ROOT, file), 'utf8')));
  const scans = [
    ...read(code, plain).map(lessRefusals),
    ...read(plain).map(asPlain),
    ...read(refusals).map(onlyRefusals).map(asPlain),
  ];
  const messages = scans.flatMap(({ messages }) => messages);
  return {
    wanted: [...new Set([...messages.map(({ text }) => text), ...data])].sort(),
    messages,
    english: scans.flatMap(({ english }) => english),
  };
}
