import { Button, FieldError, Notice, TextField, TextLink } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { LocateFixed } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Row } from '../../kit/layout';
import type { SalonForm } from '../../kit/salon-form';
import { type Coordinates, coordinatesIn } from './coordinates';

const NO_COORDINATES =
  'There are no coordinates in this. If it is a short link, open it and copy the full address from the browser.';

export function LocationField({ form }: { form: SalonForm }): ReactNode {
  const [latitude, longitude] = form.watch(['latitude', 'longitude']);
  const [link, setLink] = useState('');
  const [device, setDevice] = useState<'idle' | 'locating' | 'failed'>('idle');

  function pin(place: Coordinates | null): void {
    form.setValue('latitude', place?.latitude ?? null);
    form.setValue('longitude', place?.longitude ?? null);
    setDevice('idle');
  }

  function readLink(text: string): void {
    setLink(text);
    const place = coordinatesIn(text);
    if (place) pin(place);
  }

  function pinInPlaceOfLink(place: Coordinates | null): void {
    setLink('');
    pin(place);
  }

  function locate(): void {
    setDevice('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => pinInPlaceOfLink(coords),
      () => setDevice('failed'),
      { enableHighAccuracy: true, timeout: 15_000 },
    );
  }

  const point = latitude != null && longitude != null && `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;
  return (
    <Stack $gap={12}>
      <TextField
        label="Map link (optional)"
        hint="Paste a maps link or coordinates, so that customers nearby find you."
        inputMode="url"
        autoComplete="off"
        value={link}
        error={link.trim() && !coordinatesIn(link) ? NO_COORDINATES : undefined}
        onChange={(event) => readLink(event.target.value)}
      />
      <Row>
        <Button variant="outline" size="small" busy={device === 'locating'} onClick={locate}>
          <LocateFixed />
          Use my current location
        </Button>
        {point && (
          <Button variant="ghost" size="small" onClick={() => pinInPlaceOfLink(null)}>
            Remove pin
          </Button>
        )}
      </Row>
      {device === 'failed' && (
        <FieldError>
          This device did not share its location. Allow it in the browser, or paste a link.
        </FieldError>
      )}
      {point && (
        <Notice kind="success">
          {`Pinned at ${point}. `}
          <TextLink
            to={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(point)}`}
            target="_blank"
            rel="noreferrer"
          >
            Check on a map
          </TextLink>
        </Notice>
      )}
    </Stack>
  );
}
