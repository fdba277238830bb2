import { inLanguage, type Language, PRODUCT_NAME } from '@nikhaar/contract';
import * as z from 'zod';
import type { Sms } from '../payloads';
import { LOCAL_TEXTS } from './local-texts';

/** The wording to register under DLT. MSG91 holds the registered copy, and is sent only the variables. */
const LINK_TEXTS = {
  confirmed: `Your appointment at ##salon## on ##day## at ##hour##:##minute## is confirmed. To change it: ##link## - ${PRODUCT_NAME}`,
  moved: `Your appointment at ##salon## has moved to ##day## at ##hour##:##minute##. Questions? ##link## - ${PRODUCT_NAME}`,
  cancelled: `Your appointment at ##salon## on ##day## at ##hour##:##minute## is cancelled. To rebook: ##link## - ${PRODUCT_NAME}`,
  reminder: `Reminder: your appointment at ##salon## is on ##day## at ##hour##:##minute##. To change it: ##link## - ${PRODUCT_NAME}`,
  deposit: `Your booking at ##salon## on ##day## at ##hour##:##minute## needs a deposit. Pay now to keep it: ##link## - ${PRODUCT_NAME}`,
  offer: `A time is free at ##salon## on ##day## at ##hour##:##minute##, held for you for 15 minutes: ##link## - ${PRODUCT_NAME}`,
};
export type SmsTemplate = keyof typeof LINK_TEXTS;

/** Operators have these registered. A typed variable takes only the sender's own phones, so new ones are refused. */
const PHONE_TEXTS: Record<SmsTemplate, string> = {
  confirmed: `Your appointment at ##salon## on ##time## is confirmed. To change it, call ##phone##. - ${PRODUCT_NAME}`,
  moved: `Your appointment at ##salon## has moved to ##time##. Questions? Call ##phone##. - ${PRODUCT_NAME}`,
  cancelled: `Your appointment at ##salon## on ##time## is cancelled. To rebook, call ##phone##. - ${PRODUCT_NAME}`,
  reminder: `Reminder: your appointment at ##salon## is on ##time##. To change it, call ##phone##. - ${PRODUCT_NAME}`,
  deposit: `Your booking at ##salon## on ##time## needs a deposit. To keep it, call ##phone## now. - ${PRODUCT_NAME}`,
  offer: `A time is free at ##salon## on ##time##, held for you for 15 minutes. Call ##phone##. - ${PRODUCT_NAME}`,
};

/** It goes only in place of a WhatsApp message that failed, so its template is optional. */
const BILL_TEXT = `Thank you for visiting ##salon##. Your bill: ##link## - ${PRODUCT_NAME}`;

/** A last line is registered with each: `@YOUR-SITE ###code##`, by which a browser fills the code in. */
const CODE_TEXTS: Record<Language, string> = {
  en: `##code## is your ${PRODUCT_NAME} code. It works for 10 minutes. Do not share it.`,
  hi: `आपका ${PRODUCT_NAME} कोड ##code## है। यह 10 मिनट चलेगा। किसी को न बताएँ।`,
  mr: `तुमचा ${PRODUCT_NAME} कोड ##code## आहे. तो 10 मिनिटं चालेल. कोणालाही सांगू नका.`,
};

/** MSG91's id for each template. */
type TemplateIds = Record<string, string>;

export interface SmsSettings {
  url: URL;
  authKey: string;
  /** For the texts with the salon's phone. */
  templates?: TemplateIds;
  /** For the texts with a link to the site at `origin`. */
  linked?: { templates: TemplateIds; origin: string };
  /** For sign-in codes, by language. */
  codes?: TemplateIds;
}

function templateList(required: string[]): z.ZodType<TemplateIds, string> {
  return z
    .string()
    .transform(
      (list): TemplateIds =>
        Object.fromEntries(list.split(',').map((pair) => pair.split('=').map((part) => part.trim()))),
    )
    .refine(
      (ids) => required.every((name) => ids[name]),
      `must look like ${required.map((name) => `${name}=ID`).join()}`,
    );
}

export const smsTemplates = templateList(['confirmed', 'moved', 'cancelled', 'reminder']);
export const codeTemplates = templateList(['en']);

interface Filled {
  id: string | undefined;
  variables: Sms['variables'];
  text: string;
}

function templateOf(sms: Sms, { templates, linked, codes }: Partial<SmsSettings>): Filled {
  if (sms.template === 'code') {
    const language = sms.language && (!codes || codes[sms.language]) ? sms.language : 'en';
    return { id: codes?.[language], variables: sms.variables, text: CODE_TEXTS[language] };
  }
  const name = sms.template as SmsTemplate | 'bill';
  const { language = 'en' } = sms;
  const localId = linked?.templates[`${name}_${language}`];
  // With a provider, English is better than a text that is not registered. Without one, it is only shown.
  if (language !== 'en' && sms.linked && (localId || !(templates || linked))) {
    const link = (linked?.origin ?? '') + inLanguage(language, sms.linked.path);
    return { id: localId, variables: { ...sms.linked.variables, link }, text: LOCAL_TEXTS[language][name] };
  }
  if (name !== 'bill' && !(linked && sms.linked))
    return { id: templates?.[name], variables: sms.variables, text: PHONE_TEXTS[name] };
  const variables = { ...sms.linked?.variables, link: `${linked?.origin ?? ''}${sms.linked?.path}` };
  return { id: linked?.templates[name], variables, text: name === 'bill' ? BILL_TEXT : LINK_TEXTS[name] };
}

/** The text that an SMS goes by on this site, with MSG91's id for it if it has one. */
export function filledTemplate(sms: Sms, settings: Partial<SmsSettings> = {}): Filled {
  const { id, variables, text } = templateOf(sms, settings);
  return { id, variables, text: text.replace(/##(\w+)##/g, (_, name: string) => variables[name] ?? '') };
}
