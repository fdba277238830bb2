import { type Language, PRODUCT_NAME } from '@nikhaar/contract';
import type { WhatsApp } from '../payloads';

type Wording = Record<Language, string>;

interface Template {
  body: Wording;
  /** A quick reply, which is the first button. */
  reply?: Wording;
  /** The last button. Its address is registered as `https://YOUR-SITE/{{1}}`. */
  link?: Wording;
}

const VIEW = { en: 'View', hi: 'देखें', mr: 'पाहा' };

/** The wording to have approved. Meta holds the approved copy, and is sent only the variables. */
export const WHATSAPP_TEMPLATES: Record<WhatsApp['template'], Template> = {
  confirmed: {
    body: {
      en: 'Your appointment at {{1}} on {{2}} is confirmed. Reply STOP to stop these messages.',
      hi: 'आपकी बुकिंग कन्फ़र्म है: {{1}}, {{2}}। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुमचं बुकिंग कन्फर्म झालं आहे: {{1}}, {{2}}. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: VIEW,
  },
  moved: {
    body: {
      en: 'Your appointment at {{1}} has moved to {{2}}. Reply STOP to stop these messages.',
      hi: 'आपकी {{1}} की बुकिंग का नया समय {{2}} है। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुमच्या {{1}} मधल्या बुकिंगची नवी वेळ {{2}} आहे. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: VIEW,
  },
  cancelled: {
    body: {
      en: 'Your appointment at {{1}} on {{2}} is cancelled. Reply STOP to stop these messages.',
      hi: 'आपकी यह बुकिंग कैंसल हो गई है: {{1}}, {{2}}। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुमचं हे बुकिंग रद्द झालं आहे: {{1}}, {{2}}. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: VIEW,
  },
  reminder: {
    body: {
      en: 'Reminder: your appointment at {{1}} is on {{2}}. Are you coming? Reply STOP to stop these messages.',
      hi: 'याद दिला दें, आपकी बुकिंग है: {{1}}, {{2}}। क्या आप आ रहे हैं? ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'आठवण म्हणून, तुमचं बुकिंग आहे: {{1}}, {{2}}. तुम्ही येणार आहात ना? हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    reply: { en: 'Confirm', hi: 'कन्फ़र्म करें', mr: 'कन्फर्म करा' },
    link: { en: 'Move', hi: 'समय बदलें', mr: 'वेळ बदला' },
  },
  bill: {
    body: {
      en: 'Thank you for visiting {{1}}. Your bill comes to {{2}}. Reply STOP to stop these messages.',
      hi: 'आपका {{1}} का बिल {{2}} है। आने के लिए धन्यवाद। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुमचं {{1}} चं बिल {{2}} आहे. आल्याबद्दल धन्यवाद. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: { en: 'View Bill', hi: 'बिल देखें', mr: 'बिल पाहा' },
  },
  deposit: {
    body: {
      en: 'Your booking at {{1}} needs a deposit of {{2}}. Pay it by {{3}} to keep your time. Reply STOP to stop these messages.',
      hi: 'आपकी {{1}} की बुकिंग के लिए {{2}} एडवांस चाहिए। अपना समय बनाए रखने के लिए {{3}} तक भरें। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुमच्या {{1}} मधल्या बुकिंगसाठी {{2}} ॲडव्हान्स हवा आहे. तुमची वेळ राखण्यासाठी {{3}} पर्यंत भरा. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: { en: 'Pay Deposit', hi: 'एडवांस भरें', mr: 'ॲडव्हान्स भरा' },
  },
  offer: {
    body: {
      en: 'A time that you were waiting for is free at {{1}}: {{2}}. It is held for you until {{3}}. Reply STOP to stop these messages.',
      hi: 'आप जिस समय का इंतज़ार कर रहे थे, वह {{1}} में खाली है: {{2}}। यह {{3}} तक आपके लिए रखा है। ये मैसेज बंद करने के लिए STOP लिखें।',
      mr: 'तुम्ही वाट पाहत असलेली वेळ {{1}} मध्ये मोकळी आहे: {{2}}. ती {{3}} पर्यंत तुमच्यासाठी राखली आहे. हे मेसेज बंद करण्यासाठी STOP लिहा.',
    },
    link: { en: 'Book It', hi: 'बुक करें', mr: 'बुक करा' },
  },
  // Meta words an authentication template itself, and gives it a button that copies the code.
  code: {
    body: {
      en: '{{1}} is your verification code.',
      hi: '{{1}} आपका वेरिफ़िकेशन कोड है।',
      mr: '{{1}} हा तुमचा पडताळणी कोड आहे.',
    },
  },
};

export function templateName(template: string): string {
  return `${PRODUCT_NAME.toLowerCase()}_${template}`;
}
