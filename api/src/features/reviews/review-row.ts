import { Model, type RelationMappings } from 'objection';
import { RecordModel } from '../../platform/db/base-model';
import { UserRow } from '../identity';
import { SalonRow } from '../salon';

export class ReviewRow extends RecordModel {
  static override tableName = 'reviews';

  declare salon_id: number;
  declare customer_id: number;
  declare appointment_id: number;
  declare rating: number;
  declare comment: string | null;
  declare edited_at: number | null;
  declare reply: string | null;
  declare replied_at: number | null;
  declare report_reason: string | null;
  declare reported_at: number | null;
  declare hidden_at: number | null;

  // Loaded by `visibleReviews`.
  declare customer: UserRow;
  declare salon: SalonRow;

  static override relationMappings: RelationMappings = {
    customer: {
      relation: Model.BelongsToOneRelation,
      modelClass: UserRow,
      join: { from: 'reviews.customer_id', to: 'users.id' },
    },
    salon: {
      relation: Model.BelongsToOneRelation,
      modelClass: SalonRow,
      join: { from: 'reviews.salon_id', to: 'salons.id' },
    },
  };
}
