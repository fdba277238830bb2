import {
  deleteMemberImage,
  type Member,
  MOST_WORK_IMAGES,
  uploadMemberPhoto,
  uploadMemberWork,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type NamedFile, type Route, type Scope } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import type { UserRow } from '../../identity';
import { changeSalon, salonFor } from '../access/access';
import { discard, imageCalled, keepUpload, removeDiscarded } from '../images/files';
import type { MemberRow } from './member-rows';
import { findMember, memberPresenter } from './members';
import { imagesOfMember } from './profile';

type Upload = Scope & { user: UserRow; params: { id: number }; file: NamedFile };
type Place = (trx: Knex, member: MemberRow, image: string) => Promise<void>;

async function addImage({ params, file, ...scope }: Upload, place: Place): Promise<Member> {
  const { salon_id } = await findMember(scope.db, params.id);
  await salonFor(scope.db, salon_id, scope.user, 'owner');
  const save = (image: string): Promise<Member> =>
    changeSalon(scope, salon_id, async (trx, salon) => {
      const member = await findMember(trx, params.id);
      const add = (): Promise<MemberRow> => place(trx, member, image).then(() => member);
      const present = await memberPresenter(trx, salon);
      return present(await once(trx, scope.requestKey, add, async () => member));
    });
  return keepUpload(scope, file, save, imagesOfMember);
}

export const memberImageRoutes: Route[] = [
  handle(uploadMemberPhoto, async (scope) => {
    const saved = await addImage(scope, async (trx, member, photo) => {
      if (member.photo) await discard(trx, [member.photo]);
      await member.$query(trx).patch({ photo });
    });
    await removeDiscarded(scope);
    return saved;
  }),

  handle(uploadMemberWork, (scope) =>
    addImage(scope, async (trx, member, image) => {
      const work = [...(member.work ?? []), image];
      if (work.length > MOST_WORK_IMAGES) {
        const message = `A member can have at most ${MOST_WORK_IMAGES} pictures of their work. Delete one to add another.`;
        throw conflict('too_many', message, 'image');
      }
      await member.$query(trx).patch({ work });
    }),
  ),

  handle(deleteMemberImage, async ({ params: { id, fileName }, ...scope }) => {
    const { salon_id } = await findMember(scope.db, id);
    await changeSalon(scope, salon_id, async (trx) => {
      const member = await findMember(trx, id);
      const image = imageCalled(fileName, imagesOfMember(member));
      if (!image) throw notFound('Image');
      const photo = member.photo === image ? null : member.photo;
      await member.$query(trx).patch({ photo, work: member.work?.filter((each) => each !== image) });
      await discard(trx, [image]);
    });
    await removeDiscarded(scope);
  }),
];
