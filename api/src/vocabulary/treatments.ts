import type { ServiceCategory } from '@nikhaar/contract';

/** Something that salons do. One that is named after its category stands for the whole category. */
export interface Treatment {
  name: string;
  category: ServiceCategory | undefined;
  /** What people and menus call it, besides its name. Spacing, plurals and doubled letters make no difference. */
  words: string;
}

type Row = [name: string, category: ServiceCategory | undefined, words: string];

/**
 * Where a name holds several, the first decides its category: a "Spa Pedicure" is a pedicure, an "Upper Lip Wax" is
 * waxing and a "Beard Trim" is no haircut. English words need no Devanagari spelling unless they are short.
 */
// biome-ignore format: a table, one line to a treatment
const ROWS: Row[] = [
  ['Henna for Hair', 'Hair Coloring', 'hair mehndi, hair mehendi, hair mehandi, hair henna, hair heena, head mehndi, head henna, henna colour, henna color, mehndi colour, mehndi color, mehndi for hair, henna hair, mehndi hair, balon ki mehndi, balon me mehndi, balon mein mehndi, baal mehndi, बाल मेहंदी, बालों की मेहंदी, बालों में मेहंदी, केसांना मेहंदी'],
  ['Mehndi', 'Mehndi', 'mehendi, mehandi, mehendhi, mehandhi, mehindi, mahendi, mahndi, mendi, mendhi, henna, heena, मेहंदी, मेहँदी, मेहन्दी, मेंहदी, मेंदी, हिना'],
  ['Makeup', 'Makeup', 'make up, makeover, make over, mekup, makup, mekap, mua, shringar, singar, मेकअप, मेक अप, मेकप, श्रृंगार, शृंगार'],
  ['Bridal', 'Bridal', 'bride, wedding, marriage, dulhan, shaadi, vivah, lagna, lagnacha, navri, navari, muhurtham, दुल्हन, दुलहन, शादी, विवाह, लग्न, लग्नाचा, लग्नासाठी, नवरी, नवरीचा, वधू'],
  ['Pedicure', 'Pedicure', 'pedi, pedi cure, padicure, pedicur, foot spa, foot care, पेडीक्योर, पेडिक्युअर'],
  ['Nail Art', 'Manicure', 'nail design, नेल आर्ट'],
  ['Nail Extensions', 'Manicure', 'acrylic nails, acrylic extensions, gel extensions, fake nails, artificial nails'],
  ['Manicure', 'Manicure', 'mani, mani cure, menicure, manicur, hand spa, nail, nail care, nail polish, nail paint, nail cut, nail cutting, gel polish, nakhun, नेल, नेल्स, नाखून, नखे, मैनीक्योर, मॅनिक्युअर'],
  ['Waxing', 'Waxing', 'wax, vax, vaxing, rica, brazilian wax, hair removal, वैक्स, वॅक्स, वेक्स'],
  ['Threading', 'Threading', 'thread, threding, थ्रेडिंग'],
  ['Eyelashes', 'Eyelashes', 'eye lash, lash, palken, पलकें, पापण्या, लैश, आईलैश'],
  ['Shave', 'Beard', 'shaving, clean shave, hajamat, शेव, शेव्ह, शेविंग, हजामत'],
  ['Beard', 'Beard', 'beard trim, beard trimming, beard cut, beard cutting, beard set, beard setting, beard styling, beard grooming, moustache, mustache, dadhi, darhi, dadi, mooch, moonch, दाढ़ी, दाडी, मूंछ, मूछ, मिशी, बियर्ड'],
  ['Highlights', 'Hair Coloring', 'hair highlights, highlighting, streaks, balayage, ombre'],
  ['Root Touch-up', 'Hair Coloring', 'root touch, root touch up, touch up, root colour, root color'],
  ['Hair Coloring', 'Hair Coloring', 'hair colouring, hair colour, hair color, hair dye, colour, color, colouring, coloring, dye, dyeing, grey coverage, safed baal, baal kale, baal kala, kes kale, baal rangna, kes rangavne, कलर, डाई, बाल कलर, बाल रंगना, बाल रंगवाना, केस रंगवणे, सफेद बाल, बाल काले, बाल काला, केस काळे, पांढरे केस'],
  ['Haircut', 'Haircut', 'hair cut, hair cutting, hair trim, hair trimming, cut, cutting, trim, trimming, baal katna, baal katana, baal katwana, baal katwane, baal katvana, baal katne, baal katai, baal cutting, baal cut, katna, katwana, katwane, katvana, katai, kating, kes kapne, kes kapane, kes kapayche, kapne, कट, कटिंग, कटाई, काटना, काटने, कटाना, कटवाना, कटवाने, बाल काटना, बाल काटने, बाल कटाना, बाल कटवाना, बाल कटवाने, बाल कटाई, बाल कटिंग, केस कापणे, केस कापायचे, केस कटिंग, कापणे, कापायचे, केशकर्तन'],
  ['Fade', 'Haircut', 'skin fade, taper, फेड'],
  ['Mundan', 'Haircut', 'head shave, tonsure, मुंडन, जावळ'],
  ['Keratin', 'Hair Styling', 'hair keratin, keratine, karatin, cysteine, nanoplastia'],
  ['Smoothening', 'Hair Styling', 'hair smoothening, hair smoothing, smoothing, hair straightening, straightening, hair rebonding, rebonding, baal seedhe, बाल सीधे, स्मूदनिंग, स्मूदिंग'],
  ['Hair Botox', 'Hair Styling', 'botox hair'],
  ['Hair Spa', 'Hair Styling', 'deep conditioning, head spa, scalp spa, हेयर स्पा, हेअर स्पा'],
  ['Scalp Treatment', 'Hair Styling', 'dandruff, anti dandruff, hair fall, anti hair fall, hair loss, scalp care, डैंड्रफ, कोंडा, बाल झड़ना, केस गळणे'],
  ['Blow-dry', 'Hair Styling', 'blow dry, blow out, blast dry'],
  ['Hair Wash', 'Hair Styling', 'head wash, shampoo, baal dhona, बाल धोना, केस धुणे'],
  ['Hair Styling', 'Hair Styling', 'hair style, hair do, hair setting, styling, ironing, curls, tongs, perm, juda, जूड़ा, केशरचना'],
  ['De-tan', 'Facial', 'd tan, de tan, dtan, anti tan, sun tan, tan removal, tan, tanning, de tanning, डी टैन, डी टॅन, टैन'],
  ['Clean-up', 'Facial', 'clean up, face clean up, face cleaning'],
  ['Bleach', 'Facial', 'bleaching, ब्लीच'],
  ['Peel', 'Facial', 'chemical peel, peeling, पील'],
  ['Hydra Facial', 'Facial', 'hydro facial'],
  ['Facial', 'Facial', 'fecial, fasial, fashial, feshial, skin care, face pack, face massage, फेशियल, फेशिअल, फेसियल'],
  ['Head Massage', 'Massage', 'champi, champee, scalp massage, hair massage, oil champi, head and shoulder massage, shiro abhyanga, sir ki malish, sar ki malish, चंपी, चम्पी, सिर की मालिश, डोक्याची मालिश'],
  ['Foot Massage', 'Massage', 'reflexology, foot reflexology, leg massage, pada abhyanga, pair ki malish, पैरों की मालिश'],
  ['Body Massage', 'Massage', 'full body massage, बॉडी मसाज'],
  ['Abhyanga', 'Massage', 'abhyangam, abhyang'],
  ['Massage', 'Massage', 'massage therapy, masseur, masaj, massaj, malish, मसाज, मालिश, मालीश'],
  ['Body Polish', 'Spa', 'body polishing, body scrub, body wrap, ubtan, udvartana, उबटन'],
  ['Spa', 'Spa', 'body spa, स्पा'],
  ['Eyebrows', 'Threading', 'eye brow, brow, ibrow, आइब्रो, आईब्रो, आयब्रो, भौंहें, भुवया'],
  ['Upper Lip', 'Threading', 'अपर लिप, अपर लिप्स'],
  ['Lower Lip', 'Threading', 'लोअर लिप, लोअर लिप्स'],
  ['Side Locks', 'Threading', 'sideburns, साइड लॉक, साइड लॉक्स'],
  ['Saree Draping', undefined, 'sari draping, draping, saree, sari, साड़ी'],
];

export const TREATMENTS: readonly Treatment[] = ROWS.map(([name, category, words]) => ({
  name,
  category,
  words: `${name}, ${words}`,
}));
