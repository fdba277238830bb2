import type { Gender } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Wish } from '../../schedule/steps';
import { MemberRow } from '../salon';
import type { VisitRow } from './visit-rows';

export interface Move {
  date?: number;
  staff_id?: number | null;
  staff_gender?: Gender | null;
}

/** The wish that a move is held to: a new one, or else the stored one while that member is on the team. */
export async function wishForMove(
  db: Knex,
  visit: VisitRow,
  { staff_id: staffId, staff_gender: gender = visit.wanted_gender }: Move,
): Promise<Wish> {
  if (staffId !== undefined) return { staffId, gender };
  const member = await MemberRow.query(db).findOne({ id: visit.wanted_staff_id, deleted_at: null });
  return { staffId: member?.id ?? null, gender };
}
