import { PRODUCT_NAME, type Salon } from '@nikhaar/contract';
import { color, font, radius } from '@nikhaar/shared-ui';
import { Printable } from '@nikhaar/shared-ui/salon';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const LONG_NAME = 40;

/** Everything is in `em`, so that paper is the screen's poster made larger. It needs no background to be printed. */
const Sheet = styled.div<{ $isPaper: boolean; $isLong: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  gap: 0.9em;
  margin-inline: auto;
  padding: 1.5em 1.2em;
  border: 0.25em solid ${color.plum};
  border-radius: ${radius.hero};
  text-align: center;
  overflow-wrap: anywhere;
  ${({ $isPaper }) => ($isPaper ? 'width: 176mm; min-height: 255mm; font-size: 19pt;' : 'width: 100%; max-width: 380px; font-size: 14px;')}

  h2 {
    color: ${color.plum};
    font: 500 ${({ $isLong }) => ($isLong ? 1.2 : 2)}em / 1.25 ${font.display};
  }

  strong {
    font-size: 1.3em;
  }

  svg {
    width: 14em;
    max-width: 100%;
    height: auto;
  }
`;

interface PosterProps {
  salon: Salon;
  link: string;
  /** The shorter link, for somebody who would rather type. */
  written: string;
}

export function Poster({ salon, link, written }: PosterProps): ReactNode {
  return (
    <Printable
      name="Poster"
      isA4Only
      render={(isPaper) => (
        <Sheet $isPaper={isPaper} $isLong={salon.name.length > LONG_NAME}>
          <h2>{salon.name}</h2>
          <div>
            <strong>Scan to book</strong>
            <p lang="hi">बुक करने के लिए स्कैन करें</p>
            <p lang="mr">बुक करण्यासाठी स्कॅन करा</p>
          </div>
          <QRCodeSVG value={link} level="Q" marginSize={4} title={`QR code for ${link}`} />
          <p>{written.replace(/^https?:\/\//, '')}</p>
          <small>Bookings by {PRODUCT_NAME}</small>
        </Sheet>
      )}
    />
  );
}
