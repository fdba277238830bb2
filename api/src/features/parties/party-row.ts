import { RecordModel } from '../../platform/db/base-model';
import type { PersonalData } from '../../platform/personal-data';

/** Its guests are the visits that have its id. */
export class PartyRow extends RecordModel {
  static override tableName = 'parties';

  declare salon_id: number;
  declare ready_by: number;
}

export const partiesData: PersonalData = { tables: [PartyRow.tableName] };
