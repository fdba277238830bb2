import type { Channel } from '../channel';
import { type Email, NOTE } from '../payloads';
import { smtp } from './smtp';

export const email: Channel<Email> = {
  label: 'Email',
  rings: false,
  open: ({ mail, publicUrl }, url) => mail && smtp(mail, publicUrl ?? url),

  show({ subject, paragraphs, facts = [], button }, { demo }) {
    // A visit's note is between the customer and the salon.
    const shown = facts.filter(([label]) => label !== NOTE);
    return {
      subject,
      text: [...paragraphs, ...shown.map((fact) => fact.join(': '))].join('\n'),
      link: button ? { label: button.label, path: button.secret && !demo ? null : button.path } : null,
    };
  },

  secret: {
    blank: (mail) => (mail.button?.secret ? { ...mail, button: { ...mail.button, path: '' } } : mail),
    isBlank: ({ button }) => button?.path === '',
  },
};
