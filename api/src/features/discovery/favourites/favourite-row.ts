import { RecordModel } from '../../../platform/db/base-model';

export class FavouriteRow extends RecordModel {
  static override tableName = 'favourites';

  declare user_id: number;
  declare salon_id: number;
}
