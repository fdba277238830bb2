import type { Gender, VisitEvent, VisitSource, VisitStatus, WayFound } from '@nikhaar/contract';
import { Model, type RelationMappings } from 'objection';
import { BaseModel, RecordModel } from '../../platform/db/base-model';
import { ClientRow, SalonRow } from '../salon';

export class VisitItemRow extends BaseModel {
  static override tableName = 'appointment_items';
  static override booleanAttributes = ['price_from'];

  declare id: number;
  declare appointment_id: number;
  declare position: number;
  declare service_id: number;
  declare staff_id: number;
  declare staff_name: string;
  declare name: string;
  declare price: number;
  declare price_from: boolean;
  declare duration: number;
  declare cleanup_minutes: number;
  declare starts_at: number;
  declare held_until: number;
  declare processing_after: number | null;
  declare processing_minutes: number | null;
  declare room_id: number | null;
  /** The menu's figures, where the member's own took their place. */
  declare usual_price: number | null;
  declare usual_duration: number | null;
}

export class VisitEventRow extends RecordModel {
  static override tableName = 'appointment_events';
  static override jsonAttributes = ['details'];

  declare appointment_id: number;
  declare kind: string;
  declare side: VisitEvent['by'];
  declare actor_id: number | null;
  declare details: {
    from?: number;
    to?: number;
    members?: VisitEvent['members'];
    names?: VisitEvent['names'];
    previous_status?: VisitStatus;
  };
  /** Present when the query joins the actor. */
  declare actor_name?: string | null;
}

export class VisitRow extends RecordModel {
  static override tableName = 'appointments';
  static override booleanAttributes = ['cancelled_late'];

  declare salon_id: number;
  declare client_id: number;
  declare customer_id: number | null;
  declare status: VisitStatus;
  declare source: VisitSource;
  /** Which of the salon's own links brought an online booking. */
  declare found_by: WayFound | null;
  declare starts_at: number;
  declare ends_at: number;
  declare total_price: number;
  /** Copied from the lines of its standing sale, in that sale's transactions, so that lists need not read them. */
  declare sale_id: number | null;
  declare billed: number | null;
  declare client_name: string;
  declare for_name: string | null;
  declare note: string | null;
  declare wanted_staff_id: number | null;
  declare wanted_gender: Gender | null;
  declare cutoff_minutes: number;
  declare cancelled_late: boolean;
  declare deposit_id: number | null;
  /** Its share of that deposit. */
  declare deposit_amount: number | null;
  /** A copy of the deposit's `due_at`, while the visit waits for it. */
  declare deposit_due_at: number | null;
  /** The start of which the desk has reminded the client, and the one that the client has confirmed. */
  declare reminded_for: number | null;
  declare coming_for: number | null;
  declare arrived_at: number | null;
  declare started_at: number | null;
  /** The id of a repeat's first visit. */
  declare series_id: number | null;
  declare party_id: number | null;
  /** The guest's place in their party. The first finishes last. */
  declare party_position: number | null;
  declare uid: string;
  declare sequence: number;

  // Loaded by `visitsWithParts`.
  declare items: VisitItemRow[];
  declare salon: SalonRow;
  declare client: ClientRow;
  /** The salon's completions and no-shows, latest first. There are several only after an undo. */
  declare settlements: VisitEventRow[];

  static override relationMappings: RelationMappings = {
    items: {
      relation: Model.HasManyRelation,
      modelClass: VisitItemRow,
      join: { from: 'appointments.id', to: 'appointment_items.appointment_id' },
      modify: (query) => query.orderBy('position'),
    },
    settlements: {
      relation: Model.HasManyRelation,
      modelClass: VisitEventRow,
      join: { from: 'appointments.id', to: 'appointment_events.appointment_id' },
      modify: (query) =>
        query.where('side', 'salon').whereIn('kind', ['completed', 'no_show']).orderBy('id', 'desc'),
    },
    salon: {
      relation: Model.BelongsToOneRelation,
      modelClass: SalonRow,
      join: { from: 'appointments.salon_id', to: 'salons.id' },
    },
    client: {
      relation: Model.BelongsToOneRelation,
      modelClass: ClientRow,
      join: { from: 'appointments.client_id', to: 'clients.id' },
    },
  };
}
