import { PRODUCT_NAME } from '@nikhaar/contract';
import * as z from 'zod';
import type { Sms } from '../../db/models/message';

/** The wording to register under DLT. MSG91 holds the registered copy, and is sent only the variables. */
export const SMS_TEMPLATES = {
  confirmed: `Your appointment at ##salon## on ##time## is confirmed. To change it, call ##phone##. - ${PRODUCT_NAME}`,
  moved: `Your appointment at ##salon## has moved to ##time##. Questions? Call ##phone##. - ${PRODUCT_NAME}`,
  cancelled: `Your appointment at ##salon## on ##time## is cancelled. To rebook, call ##phone##. - ${PRODUCT_NAME}`,
  reminder: `Reminder: your appointment at ##salon## is on ##time##. To change it, call ##phone##. - ${PRODUCT_NAME}`,
};
export type SmsTemplate = keyof typeof SMS_TEMPLATES;

export interface SmsSettings {
  url: URL;
  authKey: string;
  /** MSG91's id for each template. */
  templates: Record<string, string>;
}

const NAMES = Object.keys(SMS_TEMPLATES);

export const smsTemplates = z
  .string()
  .transform(
    (list): Record<string, string> =>
      Object.fromEntries(list.split(',').map((pair) => pair.split('=').map((part) => part.trim()))),
  )
  .refine(
    (ids) => NAMES.every((name) => ids[name]),
    `must look like ${NAMES.map((name) => `${name}=ID`).join()}`,
  );

export function smsText({ template, variables }: Sms): string {
  return SMS_TEMPLATES[template as SmsTemplate].replace(
    /##(\w+)##/g,
    (_, name: string) => variables[name] ?? '',
  );
}
