import type { Channel } from '../channel';
import type { Sms } from '../payloads';
import { msg91 } from './msg91';
import { filledTemplate } from './sms-templates';

export const sms: Channel<Sms> = {
  label: 'SMS',
  rings: true,
  open: (config) => config.sms && msg91(config.sms),
  show: (payload, config) => ({
    subject: `SMS: ${payload.template}`,
    text: filledTemplate(payload, config.sms).text,
    link: null,
  }),
};
