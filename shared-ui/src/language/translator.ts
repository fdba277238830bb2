import {
  addDays,
  clockAt,
  clockIn,
  type DatePattern,
  type Day,
  type DayHours,
  dayIn,
  dayOf,
  fieldPhraseOf,
  formatRupees,
  type Instant,
  isApiError,
  type Phrase,
  type Phrases,
} from '@nikhaar/contract';
import { createLocale, type Locale, type RichValues } from '@nikhaar/shared-ui/singleton';
import { createElement, Fragment, type ReactNode } from 'react';
import { errorMessage } from '../feedback/error-message';

/** Gives an English message, in ICU's syntax, in the page's language. See docs/building/languages.md. */
export interface Translator extends Pick<Locale, 'language' | 'isTranslated'> {
  (message: string, values?: Phrase['values']): string;
  /** For a message with `<tags>`, or with elements among its values. */
  rich: (message: string, values: RichValues) => ReactNode;
  /** Why a call failed. */
  error: (error: unknown, fallback?: string) => string;
  /** One field's message, from its schema or from the `errors` of a refusal. */
  fieldError: (message: string, error?: unknown) => string;
  day: (day: Day, pattern?: DatePattern) => string;
  /** `Today`, `Tomorrow` or `Wed, 16 Dec`. */
  relativeDay: (day: Day, today: Day) => string;
  date: (instant: Instant, pattern?: DatePattern) => string;
  dateTime: (instant: Instant) => string;
  clock: (clock: string) => string;
  time: (instant: Instant) => string;
  timeRange: (start: Instant, end: Instant) => string;
  hours: (hours: DayHours) => string;
  duration: (minutes: number) => string;
  /** `₹850`, or `from ₹850` when that is the least it can cost. */
  price: (amount: number, isFrom: boolean) => string;
}

function phraseOf(message: string, error: unknown): Phrase | undefined {
  const { phrases }: { phrases?: Phrases } = (isApiError(error) && error.extra) || {};
  return phrases?.[message] ?? fieldPhraseOf(message);
}

export function createTranslator({ language, isTranslated, format }: Locale): Translator {
  const t = (message: string, values?: Phrase['values']): string => format(message, values) as string;
  const day: Translator['day'] = (day, pattern) => dayIn(language, day, pattern);
  const date: Translator['date'] = (instant, pattern = 'd MMM yyyy') =>
    day(dayOf(new Date(instant).getTime()), pattern);
  const clock: Translator['clock'] = (clock) => clockIn(language, clock);
  const time: Translator['time'] = (instant) => clock(clockAt(instant));

  function fieldError(message: string, error?: unknown): string {
    const phrase = phraseOf(message, error);
    if (!phrase || t(phrase.id) === phrase.id) return t(message);
    // A field's name is the only value that has a language of its own.
    const { label } = phrase.values;
    return t(phrase.id, {
      ...phrase.values,
      ...(label && { label: t(String(label)) }),
    });
  }

  function duration(total: number): string {
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    if (!hours) return t('{minutes} min', { minutes });
    return minutes ? t('{hours} hr {minutes} min', { hours, minutes }) : t('{hours} hr', { hours });
  }

  const more: Omit<Translator, never> = {
    language,
    isTranslated,
    // As separate children, the parts need no keys.
    rich: (message, values) => createElement(Fragment, null, ...[format(message, values)].flat()),
    // Not translated: `fieldError` does that.
    error: (error, fallback) => fieldError(errorMessage(error, fallback), error),
    fieldError,
    day,
    relativeDay: (given, today) =>
      given === today ? t('Today') : given === addDays(today, 1) ? t('Tomorrow') : day(given),
    date,
    dateTime: (instant) => `${date(instant, 'EEE, d MMM')}, ${time(instant)}`,
    clock,
    time,
    timeRange: (start, end) => `${time(start)} - ${time(end)}`,
    hours: ({ isOpen, open, close }) => (isOpen ? `${clock(open)} - ${clock(close)}` : t('Closed')),
    duration,
    price: (amount, isFrom) =>
      isFrom ? t('from {price}', { price: formatRupees(amount) }) : formatRupees(amount),
  };
  return Object.assign(t, more);
}

/** For wording that owners' pages share with customers', and call without a translator. */
export const english: Translator = /* @__PURE__ */ createTranslator(/* @__PURE__ */ createLocale('en'));
