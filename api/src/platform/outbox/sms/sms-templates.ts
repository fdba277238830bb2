import { PRODUCT_NAME } from '@nikhaar/contract';
import * as z from 'zod';
import type { Sms } from '../payloads';

/** The wording to register under DLT. MSG91 holds the registered copy, and is sent only the variables. */
const LINK_TEXTS = {
  confirmed: `Your appointment at ##salon## on ##day## at ##hour##:##minute## is confirmed. To change it: ##link## - ${PRODUCT_NAME}`,
  moved: `Your appointment at ##salon## has moved to ##day## at ##hour##:##minute##. Questions? ##link## - ${PRODUCT_NAME}`,
  cancelled: `Your appointment at ##salon## on ##day## at ##hour##:##minute## is cancelled. To rebook: ##link## - ${PRODUCT_NAME}`,
  reminder: `Reminder: your appointment at ##salon## is on ##day## at ##hour##:##minute##. To change it: ##link## - ${PRODUCT_NAME}`,
  deposit: `Your booking at ##salon## on ##day## at ##hour##:##minute## needs a deposit. Pay now to keep it: ##link## - ${PRODUCT_NAME}`,
};
export type SmsTemplate = keyof typeof LINK_TEXTS;

/** Operators have these registered. A typed variable takes only the sender's own phones, so new ones are refused. */
const PHONE_TEXTS: Record<SmsTemplate, string> = {
  confirmed: `Your appointment at ##salon## on ##time## is confirmed. To change it, call ##phone##. - ${PRODUCT_NAME}`,
  moved: `Your appointment at ##salon## has moved to ##time##. Questions? Call ##phone##. - ${PRODUCT_NAME}`,
  cancelled: `Your appointment at ##salon## on ##time## is cancelled. To rebook, call ##phone##. - ${PRODUCT_NAME}`,
  reminder: `Reminder: your appointment at ##salon## is on ##time##. To change it, call ##phone##. - ${PRODUCT_NAME}`,
  deposit: `Your booking at ##salon## on ##time## needs a deposit. To keep it, call ##phone## now. - ${PRODUCT_NAME}`,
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
}

/** Every site with SMS has these. */
const NAMES = Object.keys(LINK_TEXTS).filter((name) => name !== 'deposit');

export const smsTemplates = z
  .string()
  .transform(
    (list): TemplateIds =>
      Object.fromEntries(list.split(',').map((pair) => pair.split('=').map((part) => part.trim()))),
  )
  .refine(
    (ids) => NAMES.every((name) => ids[name]),
    `must look like ${NAMES.map((name) => `${name}=ID`).join()}`,
  );

/** The text that an SMS goes by on this site, with MSG91's id for it if it has one. */
export function filledTemplate(
  sms: Sms,
  { templates, linked }: Partial<SmsSettings> = {},
): { id: string | undefined; variables: Sms['variables']; text: string } {
  const name = sms.template as SmsTemplate;
  const [ids, texts, variables] =
    linked && sms.linked
      ? [linked.templates, LINK_TEXTS, { ...sms.linked.variables, link: linked.origin + sms.linked.path }]
      : [templates, PHONE_TEXTS, sms.variables];
  const values: Sms['variables'] = variables;
  const text = texts[name].replace(/##(\w+)##/g, (_, variable: string) => values[variable] ?? '');
  return { id: ids?.[name], variables, text };
}
