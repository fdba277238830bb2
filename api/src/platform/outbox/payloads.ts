import type { Language, PushNews, VisitStatus } from '@nikhaar/contract';

/** A visit as its customer's calendar shows it. Calendars replace an event by its id and sequence. */
export interface CalendarEvent {
  id: string;
  sequence: number;
  status: VisitStatus;
  salon: string;
  summary: string;
  location: string;
  description: string;
  stamp: string;
  start: string;
  end: string;
}

/** Everything here is plain text. */
export interface Email {
  subject: string;
  heading: string;
  paragraphs: string[];
  /** English, unless given. It also decides the language of the frame, of the facts' labels and of the links. */
  language?: Language;
  /** The labels are stored in English, by which the admins' outbox leaves out a note. */
  facts?: [label: string, value: string][];
  /** `path` is on this site. A secret one is blanked once the message has left the queue. */
  button?: { label: string; path: string; secret?: boolean };
  /** The token of a link that stops this kind of message. */
  unsubscribeToken?: string;
  /** Attached as a calendar file. */
  event?: CalendarEvent;
  /** A finished calendar file, which earlier releases queued in place of `event`. */
  calendar?: string;
}

export interface Sms {
  template: string;
  variables: Record<string, string>;
  /** For the texts with a link, whose `path` is on this site. Earlier releases queued none. */
  linked?: { variables: Record<string, string>; path: string };
  /** English, unless given. */
  language?: Language;
}

/** One of the templates that the operator has had approved. */
export interface WhatsApp {
  template: 'confirmed' | 'moved' | 'cancelled' | 'reminder' | 'bill' | 'deposit' | 'offer' | 'code';
  language: Language;
  /** The body's variables, in order. */
  values: string[];
  /** Where its link button leads on this site. */
  path?: string;
}

export interface Push extends PushNews {
  /** The `push_id` of the session that it is for. */
  device: string;
}

export const NOTE = 'Note';

/** The `kind` of a message that holds a sign-in code. */
export const PHONE_CODE = 'phone_code';

/** What each channel carries. A name has at most ten letters. */
export interface Payloads {
  email: Email;
  sms: Sms;
  whatsapp: WhatsApp;
  push: Push;
}
export type ChannelName = keyof Payloads;
export type Payload = Payloads[ChannelName];

/** What stands in place of a sign-in code that nobody may read. */
export const HIDDEN_CODE = '••••••';
