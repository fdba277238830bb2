import type { Config } from '../config/config';
import { msg91 } from './msg91';
import type { OutboxRow } from './outbox-row';
import type { Send } from './provider';
import { smtp } from './smtp';

/** A channel without one keeps its messages. */
export type Providers = Partial<Record<OutboxRow['channel'], Send>>;

/** `url` is where the server listens, for links when there is no `PUBLIC_URL`. A demo sends nothing. */
export function providersOf({ demo, mail, sms, publicUrl }: Config, url: string): Providers {
  return demo ? {} : { email: mail && smtp(mail, publicUrl ?? url), sms: sms && msg91(sms) };
}
