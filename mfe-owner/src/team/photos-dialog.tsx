import {
  deleteMemberImage,
  type Member,
  MOST_WORK_IMAGES,
  uploadMemberPhoto,
  uploadMemberWork,
} from '@nikhaar/contract';
import { Button, Dialog, DialogActions, IconButton, Muted, radius } from '@nikhaar/shared-ui';
import { onFirstClick, Stack, useChange } from '@nikhaar/shared-ui/dashboard';
import { MemberPhoto, SalonImage } from '@nikhaar/shared-ui/salon';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Legend, Row } from '../kit/layout';
import { Uploader } from '../salons/images/uploader';

const Pictures = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 8px;

  li {
    position: relative;
  }

  img {
    border-radius: ${radius.field};
  }

  button {
    position: absolute;
    top: 4px;
    right: 4px;
  }
`;

export function PhotosDialog({ member, onClose }: { member: Member; onClose: () => void }): ReactNode {
  const { id, name, photo, work } = member;
  const remove = useChange(
    (write, image: string) =>
      write(deleteMemberImage, { params: { id, fileName: image.slice(image.lastIndexOf('/') + 1) } }),
    { done: { title: 'Image deleted' } },
  );

  return (
    <Dialog open title={`Photos of ${name}`} width={600} onClose={onClose}>
      <Stack $gap={20}>
        <Muted>
          Anybody can see these on your salon's page. Ask whoever is in a picture before you add it.
        </Muted>
        <fieldset>
          <Legend>Photo</Legend>
          <Stack $gap={12}>
            <Row>
              <MemberPhoto member={member} size={72} />
              {photo && (
                <Button
                  variant="ghost"
                  busy={remove.isPending}
                  onClick={onFirstClick(() => remove.mutate(photo))}
                >
                  <Trash2 />
                  Remove Photo
                </Button>
              )}
            </Row>
            <Uploader
              call={uploadMemberPhoto}
              id={id}
              label={photo ? 'Replace Photo' : 'Upload Photo'}
              isSingle
            />
          </Stack>
        </fieldset>
        <fieldset>
          <Legend>
            Work ({work.length} of {MOST_WORK_IMAGES})
          </Legend>
          <Stack $gap={12}>
            <Pictures>
              {work.map((image, index) => (
                <li key={image}>
                  <SalonImage
                    salonId={member.salon_id}
                    image={image}
                    sizes="180px"
                    alt={`Picture ${index + 1}`}
                  />
                  <IconButton
                    label={`Delete picture ${index + 1}`}
                    onClick={onFirstClick(() => !remove.isPending && remove.mutate(image))}
                  >
                    <Trash2 />
                  </IconButton>
                </li>
              ))}
            </Pictures>
            <Uploader
              call={uploadMemberWork}
              id={id}
              label="Upload Work"
              isFull={work.length >= MOST_WORK_IMAGES}
            />
          </Stack>
        </fieldset>
      </Stack>
      <DialogActions>
        <Button variant="outline" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
