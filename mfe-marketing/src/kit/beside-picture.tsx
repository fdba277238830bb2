import { Container, media, radius, SectionTitle } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Columns = styled(Container)<{ $pictureLast?: boolean }>`
  display: grid;
  align-items: center;
  gap: 24px 72px;

  img {
    width: 100%;
    aspect-ratio: 3 / 2;
    border-radius: ${radius.hero};
    object-fit: cover;
  }

  > div {
    display: grid;
    gap: 20px;
  }

  ${media.desktop} {
    grid-template-columns: 1fr 1fr;

    img {
      order: ${({ $pictureLast }) => ($pictureLast ? 1 : 0)};
    }
  }
`;

interface BesidePictureProps {
  title: string;
  art: string;
  pictureLast?: boolean;
  children: ReactNode;
}

export function BesidePicture({ title, art, pictureLast, children }: BesidePictureProps): ReactNode {
  return (
    <Columns as="section" $pictureLast={pictureLast}>
      <img src={`/images/${art}.svg`} alt="" loading="lazy" />
      <div>
        <SectionTitle>{title}</SectionTitle>
        {children}
      </div>
    </Columns>
  );
}
