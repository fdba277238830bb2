// A member's profile is what customers see of the person: a photo, a line about them, and pictures of their work.
import type { Knex } from 'knex';
import { discard } from '../images/files';
import { MemberRow } from './member-rows';

export function imagesOfMember({ photo, work }: Pick<MemberRow, 'photo' | 'work'>): string[] {
  return [...(photo ? [photo] : []), ...(work ?? [])];
}

export async function clearProfiles(trx: Knex, memberIds: number[]): Promise<void> {
  for (const member of await MemberRow.query(trx).findByIds(memberIds)) {
    await discard(trx, imagesOfMember(member));
    await member.$query(trx).patch({ about: null, photo: null, work: null });
  }
}
