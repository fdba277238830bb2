import { Model, type Pojo } from 'objection';

export class BaseModel extends Model {
  /** Columns that both databases return as 0 or 1. */
  static booleanAttributes: readonly string[] = [];

  override $parseDatabaseJson(row: Pojo): Pojo {
    const parsed = super.$parseDatabaseJson(row);
    for (const name of (this.constructor as typeof BaseModel).booleanAttributes) {
      if (name in parsed) parsed[name] = Boolean(parsed[name]);
    }
    return parsed;
  }
}

/** A row with an id and a creation time. Instants are milliseconds since the epoch. */
export class RecordModel extends BaseModel {
  declare id: number;
  declare created_at: number;
}
