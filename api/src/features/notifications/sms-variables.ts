import { formatDate, formatDateTime, formatTime, paths } from '@nikhaar/contract';
import type { Sms } from '../../platform/outbox/payloads';
import type { SmsTemplate } from '../../platform/outbox/sms/sms-templates';
import { displayPhone } from '../../platform/phone';
import type { VisitRow } from '../visits';

const DLT_VARIABLE_LENGTH = 30;

/** Cut between whole letters, which in Devanagari are several code points. */
function shortened(text: string): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (kept.length + segment.length > DLT_VARIABLE_LENGTH) break;
    kept += segment;
  }
  return kept.trim();
}

/** What DLT's alphanumeric type takes: Latin letters, digits and spaces, without what could be a phone number. */
function alphanumeric(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/['’\p{M}]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/(\d{5,}|[^a-z\d])+/gi, ' ')
    .trim();
}

/** A salon's name as a typed variable takes it. */
export function typedName({ name }: { name: string }): string {
  const plain = shortened(alphanumeric(name));
  return /[a-z]/i.test(plain) ? plain : 'your salon';
}

/** It holds the variables of both sets of texts, since the settings decide between them when it is sent. */
export function smsOf(
  { id, customer_id, salon, starts_at }: Pick<VisitRow, 'id' | 'customer_id' | 'salon' | 'starts_at'>,
  template: SmsTemplate,
  path?: string,
): Sms {
  const [hour = '', minute = ''] = formatTime(starts_at).split(':');
  return {
    template,
    variables: {
      salon: shortened(salon.name),
      time: formatDateTime(starts_at),
      phone: displayPhone(salon.phone),
    },
    linked: {
      variables: {
        salon: typedName(salon),
        day: alphanumeric(formatDate(starts_at, 'EEE, d MMM')),
        hour,
        minute,
      },
      // DLT lets only the query of a registered address vary, and does not let it redirect.
      path: path ?? paths.fromSms(salon.id, customer_id ? id : undefined),
    },
  };
}
