import type { Config } from '../../../config';
import type { MessageRow } from '../../../db/models/message';
import { msg91 } from './msg91';
import type { Send } from './provider';
import { smtp } from './smtp';

/** A channel without one keeps its messages. */
export type Providers = Partial<Record<MessageRow['channel'], Send>>;

/** `url` is where the server listens, for links when there is no `PUBLIC_URL`. A demo sends nothing. */
export function providersOf({ demo, mail, sms, publicUrl }: Config, url: string): Providers {
  return demo ? {} : { email: mail && smtp(mail, publicUrl ?? url), sms: sms && msg91(sms) };
}
