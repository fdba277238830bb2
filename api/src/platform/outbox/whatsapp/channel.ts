import type { Channel } from '../channel';
import { HIDDEN_CODE, type WhatsApp } from '../payloads';
import { cloudApi } from './cloud-api';
import { WHATSAPP_TEMPLATES } from './templates';

function blank(message: WhatsApp): WhatsApp {
  if (message.template === 'code') return { ...message, values: [HIDDEN_CODE] };
  return message.template === 'bill' ? { ...message, path: '' } : message;
}

export const whatsapp: Channel<WhatsApp> = {
  label: 'WhatsApp',
  rings: true,
  open: (config) => config.whatsapp && cloudApi(config.whatsapp),

  show(payload, { demo }) {
    const { template, language, values, path } = demo ? payload : blank(payload);
    const { body, link } = WHATSAPP_TEMPLATES[template];
    return {
      subject: `WhatsApp: ${template}`,
      text: body[language].replace(/\{\{(\d)\}\}/g, (_, place: string) => values[Number(place) - 1] ?? ''),
      link: link ? { label: link[language], path: path || null } : null,
    };
  },

  secret: { blank, isBlank: ({ template }) => template === 'code' || template === 'bill' },
};
