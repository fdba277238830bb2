import type { Gender } from '@nikhaar/contract';
import { AUDIENCES, type Audience, GENDERS, WEEKDAYS, type Weekday } from '@nikhaar/contract';
import { AUDIENCE_WORDS } from './audiences';
import { PhraseBook } from './phrase-book';
import { TREATMENTS, type Treatment } from './treatments';

export type SalonKind = 'barber' | 'spa';
export type DayPart = 'morning' | 'afternoon' | 'evening' | 'night';

/** What a word or a phrase means in a line typed into search. */
export type Meaning =
  | { is: 'treatment'; treatment: Treatment }
  | { is: 'audience'; audience: Audience }
  /** Who is to do the work. */
  | { is: 'stylist'; gender: Gender }
  | { is: 'kind'; kind: SalonKind }
  | { is: 'day'; daysAhead: number; dayPart?: DayPart }
  | { is: 'weekday'; weekday: Weekday | 'weekend' }
  | { is: 'dayPart'; dayPart: DayPart }
  /** A word that salons and menus know by others. */
  | { is: 'word'; words: string[] }
  | { is: 'now' | 'next' | 'cheap' | 'nearMe' | 'and' | 'filler' };

const WEEKDAY_WORDS: Record<Weekday, string> = {
  monday: 'mon, somvar, somwar, somvari, सोमवार, सोमवारी',
  tuesday: 'tue, mangalvar, mangalwar, mangalvari, मंगलवार, मंगळवार, मंगळवारी',
  wednesday: 'wed, budhvar, budhwar, budhvari, बुधवार, बुधवारी',
  thursday: 'thu, thur, guruvar, guruwar, guruvari, veervar, गुरुवार, गुरूवार, गुरुवारी, बृहस्पतिवार, वीरवार',
  friday: 'fri, shukravar, shukrawar, shukravari, शुक्रवार, शुक्रवारी',
  saturday: 'sat, shanivar, shaniwar, shanivari, शनिवार, शनिवारी',
  sunday: 'sun, ravivar, raviwar, ravivari, itvar, itwar, रविवार, रविवारी, इतवार',
};

/** Words that are often written in an Indic script as they are said in English. */
// biome-ignore format: a table, one line to a meaning
const HEARD: [string, Meaning][] = [
  ['barber, barber shop, barbar, hajjam, nhavi, नाई, हज्जाम, न्हावी', { is: 'kind', kind: 'barber' }],
  ['spa, day spa, body spa, wellness, स्पा', { is: 'kind', kind: 'spa' }],
  ['open now, right now, अभी, आत्ता, आता', { is: 'now' }],
  ['weekend', { is: 'weekday', weekday: 'weekend' }],
  ['salon, saloon, salun, parlour, parlor, parler, parlar, beauty, beautician, grooming, studio, centre, center, artist, stylist, specialist, treatment, service, appointment, booking, professional', { is: 'filler' }],
];

// biome-ignore format: a table, one line to a meaning
const SPELT: [string, Meaning][] = [
  ['nai, nayi ki dukan', { is: 'kind', kind: 'barber' }],
  ['today, 2day, tdy, aaj, आज, टुडे', { is: 'day', daysAhead: 0 }],
  ['tonight, tonite', { is: 'day', daysAhead: 0, dayPart: 'evening' }],
  ['tomorrow, tmrw, tmr, tmrow, tomo, 2moro, kal, udya, कल, उद्या', { is: 'day', daysAhead: 1 }],
  ['day after tomorrow, day after, parso, parson, parva, parwa, परसों, परसो, परवा', { is: 'day', daysAhead: 2 }],
  ['morning, early morning, mrng, subah, subha, suba, savere, sakali, sakal, सुबह, सवेरे, सकाळी, सकाळ, मॉर्निंग', { is: 'dayPart', dayPart: 'morning' }],
  ['afternoon, noon, lunch time, dopahar, dopehar, dophar, dupari, दोपहर, दुपारी, दुपार', { is: 'dayPart', dayPart: 'afternoon' }],
  ['evening, eve, evng, after work, after office, sham, sandhyakali, शाम, संध्याकाळी, संध्याकाळ, सायंकाळी, इवनिंग', { is: 'dayPart', dayPart: 'evening' }],
  ['night, late night, late evening, open late, late, raat, ratri, रात, रात्री', { is: 'dayPart', dayPart: 'night' }],
  ['now, abhi, atta, asap, currently open', { is: 'now' }],
  ['next, agle, agla, pudhchya, अगले, अगला, पुढच्या', { is: 'next' }],
  ['cheap, cheaper, cheapest, affordable, budget, inexpensive, economical, reasonable, low cost, low price, lowest price, low budget, best price, pocket friendly, budget friendly, sasta, saste, sasti, swasta, swast, kam daam, kam paise, kam kimat, सस्ता, सस्ते, सस्ती, स्वस्त, किफायती, कम दाम, कम पैसे, कम कीमत', { is: 'cheap' }],
  ['near me, near by, near by me, near to me, nearest, closest, close by, close to me, around me, near my location, mere paas, mere pas mein, aas paas, najdik, nazdik, najdiki, nazdiki, javal, jawal, javalche, javalcha, majhya javal, मेरे पास, आस पास, नजदीक, नजदीकी, जवळ, जवळचे, जवळचा, जवळपास, माझ्या जवळ, नियर मी', { is: 'nearMe' }],
  ['and, plus, with, aur, ani, और, आणि, व, एंड', { is: 'and' }],
  ['baal, balon, balo, kes, बाल, बालों, केस', { is: 'word', words: ['hair'] }],
  ['twacha, tvacha, त्वचा', { is: 'word', words: ['skin'] }],
  ['ayurvedic, ayurved, आयुर्वेदिक', { is: 'word', words: ['ayurveda'] }],
  ['sagai, sagaai, mangni, sakharpuda, ring ceremony, सगाई, मंगनी, साखरपुडा', { is: 'word', words: ['engagement'] }],
  ['hath, hathon, hatho, हाथ, हाथों, हात', { is: 'word', words: ['arm', 'hand'] }],
  ['pair, pairon, pairo, पैर, पैरों, पाय', { is: 'word', words: ['leg', 'foot', 'feet'] }],
  ['chehra, chehre, चेहरा, चेहरे', { is: 'word', words: ['face', 'facial'] }],
  ['a, an, the, in, at, on, of, to, for, from, by, or, near, around, this, coming, my, me, i, is, are, any, all, some, only, please, pls, where, which, can, get, do, want, need, find, show, looking, search, book, online, slot, time, available, open, best, good, top, rated, nice, famous, popular, shop, store, place, area, city, hairdresser, hair dresser, expert, therapist, price, cost, rate, charge, list, package, offer, under, below, within, upto, after, before, rs, rupee', { is: 'filler' }],
  ['ka, ki, ke, ko, se, mein, mei, mai, par, pe, wala, wali, wale, vala, vali, vale, dukan, liye, lie, paas, hai, hain, ho, kaha, kahan, mujhe, muje, mera, meri, mere, koi, chahiye, chaiye, karna, karne, karana, karwana, karwani, karvana, karwane, karani, banwana, banwani, banana, lagwana, lagwani, lagane, pehnana, pehnane, pehnani, bandhna, bandhne, nesavne, accha, acha, achha, acchi, achhi, acche, badhiya, sabse, khula, khuli, madhe, madhye, madhil, sathi, cha, chi, che, chya, pahije, aahe, mala, kuthe, changla, changle', { is: 'filler' }],
  ['का, की, के, को, से, में, मे, पर, वाला, वाली, वाले, दुकान, लिए, लिये, पास, है, हैं, कहां, मुझे, मेरा, मेरी, मेरे, कोई, चाहिए, चाहिये, करना, करने, कराना, करवाना, करवानी, करवाने, बनवाना, बनवानी, लगवाना, लगवानी, लगाने, पहनाना, पहनाने, बांधना, बांधने, नेसवणे, करणे, अच्छा, अच्छी, अच्छे, बढ़िया, सबसे, खुला, खुली, या, मध्ये, मधे, मधील, साठी, चा, ची, चे, च्या, पाहिजे, हवा, हवे, आहे, आहेत, मला, कुठे, चांगला, चांगले, करायचे, करायची, करायचा, उघडे, सैलून, सलून, सेलून, सलोन, ब्यूटी, ब्युटी, शॉप, बेस्ट, इन, फॉर, बुक, रेट', { is: 'filler' }],
];

const PROFESSIONALS =
  'stylist, hairstylist, hair stylist, hairdresser, therapist, masseur, beautician, artist, staff, professional, स्टाइलिस्ट, थेरेपिस्ट, ब्यूटीशियन, स्टाफ';
/** "Ladies hairdresser" says whom the service is for, so only these forms describe the professional. */
const GENDER_WORDS: Record<Gender, string> = {
  woman: 'female, lady, woman, mahila, फीमेल, लेडी, महिला',
  man: 'male, man, purush, मेल, पुरुष',
};

function stylistPhrases(gender: Gender): string {
  return GENDER_WORDS[gender]
    .split(', ')
    .flatMap((word) => [
      `by ${word}`,
      `by a ${word}`,
      ...PROFESSIONALS.split(', ').map((each) => `${word} ${each}`),
    ])
    .join(', ');
}

export const LINE_WORDS = new PhraseBook<Meaning>();
for (const [phrases, meaning] of HEARD) LINE_WORDS.add(phrases, meaning);
for (const [phrases, meaning] of SPELT) LINE_WORDS.addSpelt(phrases, meaning);
for (const treatment of TREATMENTS) LINE_WORDS.add(treatment.words, { is: 'treatment', treatment });
for (const audience of AUDIENCES) LINE_WORDS.add(AUDIENCE_WORDS[audience], { is: 'audience', audience });
for (const gender of GENDERS) LINE_WORDS.addSpelt(stylistPhrases(gender), { is: 'stylist', gender });
for (const weekday of WEEKDAYS) {
  LINE_WORDS.add(weekday, { is: 'weekday', weekday });
  LINE_WORDS.addSpelt(WEEKDAY_WORDS[weekday], { is: 'weekday', weekday });
}

/** People mean these as they type them, whether or not any salon has them. So they are never corrected. */
export const PLAIN_WORDS: ReadonlySet<string> = new Set(
  `acne aroma black braid brown chain chair charcoal chest clinic cream curly dance dandruff diamond
   fairness fall fruit gloss gold green home house laser layer legs light loss party patch pearl
   piercing pimple shape shaping share short silver tattoo trial weight white`.split(/\s+/),
);
