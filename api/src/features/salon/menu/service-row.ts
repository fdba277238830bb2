import type { Audience } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class ServiceRow extends RecordModel {
  static override tableName = 'services';
  static override booleanAttributes = ['price_from'];

  declare salon_id: number;
  declare name: string;
  declare description: string | null;
  declare price: number;
  declare price_from: boolean;
  declare duration: number;
  declare cleanup_minutes: number;
  declare processing_after: number | null;
  declare processing_minutes: number | null;
  declare room_id: number | null;
  /** Where members' own prices are in force, the least that anybody asks. `reindexSalon` keeps it. */
  declare lowest_price: number | null;
  declare category: string;
  declare category_key: string;
  declare audience: Audience;
  declare deleted_at: number | null;
}

/** A kind of room, of which a salon has `count`. */
export class RoomRow extends RecordModel {
  static override tableName = 'rooms';

  declare salon_id: number;
  declare name: string;
  declare count: number;
}
