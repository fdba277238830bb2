import { deleteImage, MOST_IMAGES, orderImages, type Salon, uploadImage } from '@nikhaar/contract';
import { ConfirmDialog, color, IconButton, Muted, radius, Tag } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import { ArrowLeft, ArrowRight, Star, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../kit/section';
import { Uploader } from './uploader';

const Gallery = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: 16px;

  li {
    position: relative;
    overflow: hidden;
    border: 1px solid ${color.line};
    border-radius: ${radius.field};
  }
`;

const Cover = styled(Tag)`
  position: absolute;
  top: 8px;
  left: 8px;
`;

const Tools = styled.div`
  display: flex;
  padding: 4px;

  /* Not truly disabled, which would drop the keyboard's focus when an image reaches either end. */
  > [aria-disabled='true'] {
    opacity: 0.45;
    cursor: not-allowed;
  }

  > :last-child {
    margin-left: auto;
  }
`;

export function ImagesTab({ salon }: { salon: Salon }): ReactNode {
  const { id } = salon;
  const [doomed, setDoomed] = useState<string | null>(null);
  const order = useChange(
    (write, images: string[]) => write(orderImages, { params: { id }, body: { images } }),
    {
      done: { title: 'Order saved' },
    },
  );
  const remove = useChange(
    (write, image: string) =>
      write(deleteImage, { params: { id, fileName: image.slice(image.lastIndexOf('/') + 1) } }),
    {
      done: { title: 'Image deleted' },
      failed: { title: 'Delete failed', text: 'There was an error deleting your image' },
      onSettled: () => setDoomed(null),
    },
  );

  const images = order.isPending ? order.variables : salon.images;
  function move(image: string, place: number): void {
    if (!images[place] || images[place] === image) return;
    const others = images.filter((each) => each !== image);
    order.mutate([...others.slice(0, place), image, ...others.slice(place)]);
  }

  return (
    <Section
      title="Images"
      text={`${images.length} of ${MOST_IMAGES}. The first is the cover that customers see in search.`}
    >
      <Uploader
        call={uploadImage}
        id={id}
        label="Upload Images"
        doneText="Your salon image was uploaded successfully"
        isFull={images.length >= MOST_IMAGES}
      />
      {images.length === 0 && <Muted>No images yet. Until you add one, customers see a stock picture.</Muted>}
      <Gallery>
        {images.map((image, index) => {
          const name = `image ${index + 1}`;
          return (
            <li key={image}>
              <SalonImage salonId={id} image={image} alt={`${salon.name}, ${name}`} />
              {index === 0 && <Cover $tone="brand">Cover</Cover>}
              <Tools>
                <IconButton
                  variant="ghost"
                  label={`Move ${name} earlier`}
                  aria-disabled={index === 0}
                  onClick={() => move(image, index - 1)}
                >
                  <ArrowLeft />
                </IconButton>
                <IconButton
                  variant="ghost"
                  label={`Move ${name} later`}
                  aria-disabled={index === images.length - 1}
                  onClick={() => move(image, index + 1)}
                >
                  <ArrowRight />
                </IconButton>
                <IconButton
                  aria-disabled={index === 0}
                  variant="ghost"
                  title="Make cover"
                  label={`Make ${name} the cover`}
                  onClick={() => move(image, 0)}
                >
                  <Star />
                </IconButton>
                <IconButton variant="ghost" label={`Delete ${name}`} onClick={() => setDoomed(image)}>
                  <Trash2 />
                </IconButton>
              </Tools>
            </li>
          );
        })}
      </Gallery>
      <ConfirmDialog
        open={doomed !== null}
        title="Delete Image"
        confirmLabel="Delete"
        danger
        busy={remove.isPending}
        onConfirm={() => doomed && remove.mutate(doomed)}
        onClose={() => setDoomed(null)}
      >
        <p>Are you sure you want to delete this image?</p>
      </ConfirmDialog>
    </Section>
  );
}
