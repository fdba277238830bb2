import type { Day } from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';
import type { PersonalData } from '../../platform/personal-data';

export class QueueRow extends RecordModel {
  static override tableName = 'queue_entries';
  static override jsonAttributes = ['service_ids'];

  declare salon_id: number;
  declare day: Day;
  /** The token. */
  declare number: number;
  declare client_id: number;
  declare service_ids: number[];
  /** Whom they asked for. */
  declare staff_id: number | null;
  declare status: 'waiting' | 'started' | 'left';
  declare appointment_id: number | null;
  declare ended_at: number | null;
}

/** An entry names a salon's client, and never an account. */
export const queueData: PersonalData = { tables: [QueueRow.tableName] };
