import type { Day, MessageReason, NoteKind } from '@nikhaar/contract';
import type { Pojo } from 'objection';
import { RecordModel } from '../../../platform/db/base-model';
import { keyOf, searchKeyOf } from '../../../platform/db/key';

/** The columns that hold a client's name, for a write that does not go through the model. */
export function clientNameColumns(name: string): Pick<ClientRow, 'name' | 'name_key' | 'search_key'> {
  return { name, name_key: keyOf(name), search_key: searchKeyOf(name) };
}

export class ClientRow extends RecordModel {
  static override tableName = 'clients';
  static override booleanAttributes = ['email_confirmed', 'unlinked'];

  declare salon_id: number;
  /** The account whose booking made the record. A record that the salon made has none. */
  declare user_id: number | null;
  declare name: string;
  declare name_key: string;
  declare search_key: string;
  declare phone: string | null;
  declare email: string | null;
  declare email_confirmed: boolean;
  /** The desk has linked them to this account, or has said that they are not the holder of their number. */
  declare linked_user_id: number | null;
  declare unlinked: boolean;
  declare notes: string | null;
  /** `MM-DD` */
  declare birthday: string | null;
  declare birth_year: number | null;
  /** The day of their last visit in the salon's earlier system. */
  declare visited_before_on: string | null;
  /** What another system called them. It tells imported namesakes apart. */
  declare old_id: string | null;

  /**
   * The address, if the salon wrote it down. On a record that a booking made, that takes `email_confirmed`, because
   * a server that still runs the previous release copies the account's address there.
   */
  deskEmail(): string | null {
    return this.user_id === null || this.email_confirmed ? this.email : null;
  }

  override $formatDatabaseJson(json: Pojo): Pojo {
    const row = super.$formatDatabaseJson(json);
    return typeof row.name === 'string' ? { ...row, ...clientNameColumns(row.name) } : row;
  }
}

/** A name and phone that lead to a client, whatever the client's record says now. */
export class ClientAliasRow extends RecordModel {
  static override tableName = 'client_aliases';
  static override booleanAttributes = ['corrected'];

  declare client_id: number;
  /** The account that booked under them. Without one they are the salon's, such as a merged duplicate's. */
  declare user_id: number | null;
  declare name_key: string;
  declare phone: string | null;
  /** The account's address. The salon sees it, and no message is addressed from it. */
  declare email: string | null;
  /** The salon has since put the client's name right, and the account's next bookings take that name. */
  declare corrected: boolean;
}

export class ClientNoteRow extends RecordModel {
  static override tableName = 'client_notes';

  declare salon_id: number;
  declare client_id: number;
  declare kind: NoteKind;
  /** The day that the note is about. */
  declare day: Day;
  declare text: string;
  declare written_by: number;
}

/** A WhatsApp message that the salon opened for a client. Whether it was then sent is not known. */
export class ClientMessageRow extends RecordModel {
  static override tableName = 'client_messages';

  declare salon_id: number;
  declare client_id: number;
  declare reason: MessageReason;
  declare opened_by: number;
}
