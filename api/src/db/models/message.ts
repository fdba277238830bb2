import type { OutboxStatus, VisitStatus } from '@nikhaar/contract';
import { BaseModel, RecordModel } from './base-model';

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
}

export class MessageRow extends RecordModel {
  static override tableName = 'outbox';
  static override jsonAttributes = ['payload'];

  declare kind: string;
  declare channel: 'email' | 'sms';
  declare recipient: string;
  declare user_id: number | null;
  declare appointment_id: number | null;
  declare payload: Email | Sms;
  declare status: OutboxStatus;
  /** When it is next tried. A worker leases a message by moving this on. */
  declare due_at: number;
  declare attempts: number;
  /** From then on it is withdrawn rather than sent late. */
  declare useless_at: number | null;
  declare last_error: string | null;
  declare sent_at: number | null;
}

export class AlarmRow extends BaseModel {
  static override tableName = 'visit_alarms';

  declare id: number;
  declare appointment_id: number;
  declare kind: 'remind' | 'chase' | 'expire' | 'invite_review';
  declare due_at: number;
}
