import type { Config } from '../config/config';
import type { Channel, Provider } from './channel';
import { email } from './email/channel';
import type { ChannelName, Payload, Payloads } from './payloads';
import { push } from './push/channel';
import { sms } from './sms/channel';
import { whatsapp } from './whatsapp/channel';

const CHANNELS: { [Name in ChannelName]: Channel<Payloads[Name]> } = { email, sms, whatsapp, push };

export const CHANNEL_NAMES = Object.keys(CHANNELS) as ChannelName[];

/** A row's payload always belongs to its channel, since `queueOn` writes the two together. */
export function channelOf(name: ChannelName): Channel<Payload> {
  return CHANNELS[name];
}

/** A channel without one keeps its messages. */
export type Providers = Partial<Record<ChannelName, Provider<Payload>>>;

/** `url` is where the server listens, for links when there is no `PUBLIC_URL`. A demo sends nothing. */
export function providersOf(config: Config, url: string): Providers {
  if (config.demo) return {};
  return Object.fromEntries(CHANNEL_NAMES.map((name) => [name, channelOf(name).open(config, url)]));
}
