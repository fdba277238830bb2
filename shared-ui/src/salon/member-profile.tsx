import type { Member } from '@nikhaar/contract';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Avatar } from '../labels/avatar';
import { useT } from '../language/use-t';
import { Dialog } from '../overlays/dialog';
import { radius, screenHeight } from '../theme/tokens';
import { SalonImage } from './salon-image';

const Portrait = styled(SalonImage)<{ $size: number }>`
  flex: none;
  width: ${({ $size }) => $size}px;
  aspect-ratio: 1;
  border-radius: 50%;
`;

const Pictures = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  button {
    display: block;
    width: 72px;
    border-radius: ${radius.field};
    cursor: zoom-in;
  }

  img {
    aspect-ratio: 1;
    border-radius: inherit;
  }
`;

const Enlarged = styled(SalonImage)`
  max-height: calc(${screenHeight} - 140px);
  aspect-ratio: auto;
  border-radius: ${radius.field};
  object-fit: contain;
`;

/** A member's photo, or else their initial. It is decoration: show the name beside it. */
export function MemberPhoto({ member, size }: { member: Member; size: number }): ReactNode {
  if (!member.photo) return <Avatar name={member.name} size={size} />;
  return <Portrait salonId={member.salon_id} image={member.photo} sizes={`${size}px`} $size={size} />;
}

/** Small pictures of a member's work, each of which opens large. */
export function MemberWork({ member: { salon_id, name, work } }: { member: Member }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState<string>();
  if (work.length === 0) return null;
  const title = t('Work by {name}', { name });
  const describe = (image: string): string =>
    t('Work by {name}, picture {number}', { name, number: work.indexOf(image) + 1 });

  return (
    <>
      <Pictures aria-label={title}>
        {work.map((image) => (
          <li key={image}>
            <button type="button" onClick={() => setShown(image)}>
              <SalonImage salonId={salon_id} image={image} sizes="72px" alt={describe(image)} />
            </button>
          </li>
        ))}
      </Pictures>
      {shown && (
        <Dialog open title={title} width={760} onClose={() => setShown(undefined)}>
          <Enlarged salonId={salon_id} image={shown} alt={describe(shown)} loading="eager" />
        </Dialog>
      )}
    </>
  );
}
