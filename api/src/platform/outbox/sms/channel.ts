import type { Channel } from '../channel';
import { HIDDEN_CODE, type Sms } from '../payloads';
import { msg91 } from './msg91';
import { filledTemplate } from './sms-templates';

function blank(text: Sms): Sms {
  if (text.template === 'code') return { ...text, variables: { code: HIDDEN_CODE } };
  return text.template === 'bill' && text.linked ? { ...text, linked: { ...text.linked, path: '/…' } } : text;
}

export const sms: Channel<Sms> = {
  label: 'SMS',
  rings: true,
  open: (config) => config.sms && msg91(config.sms),
  show: (payload, config) => ({
    subject: `SMS: ${payload.template}`,
    text: filledTemplate(config.demo ? payload : blank(payload), config.sms).text,
    link: null,
  }),
  secret: { blank, isBlank: ({ template }) => template === 'code' || template === 'bill' },
};
