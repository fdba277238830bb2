// Dates and times in Hindi and Marathi. The names are listed here because `Intl` spells them differently from
// one version to the next, and a server and a browser must agree.

import { type DatePattern, formatClock, formatDay } from './dates';
import type { Language, OtherLanguage } from './languages';
import type { Day } from './time';

/** From Sunday, from January, and for the hours before 4, 12, 16, 20 and 24. */
const NAMES: Record<OtherLanguage, Record<'days' | 'months' | 'hours', string>> = {
  hi: {
    days: 'रवि सोम मंगल बुध गुरु शुक्र शनि',
    months: 'जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर',
    hours: 'रात सुबह दोपहर शाम रात',
  },
  mr: {
    days: 'रवि सोम मंगळ बुध गुरु शुक्र शनि',
    months: 'जानेवारी फेब्रुवारी मार्च एप्रिल मे जून जुलै ऑगस्ट सप्टेंबर ऑक्टोबर नोव्हेंबर डिसेंबर',
    hours: 'रात्री सकाळी दुपारी सायं. रात्री',
  },
};

/** `Wed, 16 Dec` or `बुध, 16 दिसंबर` */
export function dayIn(language: Language, day: Day, pattern: DatePattern = 'EEE, d MMM'): string {
  if (language === 'en') return formatDay(day, pattern);
  const date = new Date(day);
  const parts: Record<string, string | number | undefined> = {
    EEE: NAMES[language].days.split(' ')[date.getUTCDay()],
    d: date.getUTCDate(),
    MMM: NAMES[language].months.split(' ')[date.getUTCMonth()],
    yyyy: date.getUTCFullYear(),
  };
  return pattern.replace(/\w+/g, (part) => String(parts[part]));
}

/** `15:30` as `3:30 PM` or `दोपहर 3:30`. */
export function clockIn(language: Language, clock: string): string {
  const english = formatClock(clock);
  if (language === 'en') return english;
  const part = ['04', '12', '16', '20'].filter((hour) => clock >= hour).length;
  return `${NAMES[language].hours.split(' ')[part]} ${english.split(' ')[0]}`;
}
