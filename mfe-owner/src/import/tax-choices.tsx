import type { ImportError } from '@nikhaar/contract';
import { Card, Checkbox, SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { RateOptions } from '../kit/rate-options';
import { Stack } from './preview-parts';
import type { PreviewEdits } from './use-preview';

const OneRate = styled(SelectField)`
  max-width: 420px;
`;

export function TaxChoices({ errors, edits }: { errors: ImportError[]; edits: PreviewEdits }): ReactNode {
  const { default_gst_rate: rate, add_tax = false } = edits.options;
  return (
    <Card>
      <Stack>
        {(rate !== undefined || errors.some(({ fields }) => fields.includes('gst_rate'))) && (
          <OneRate
            label="GST rate for every product that has none"
            hint="It is charged only if the salon is registered. You can still change each one below."
            value={rate ?? ''}
            onChange={(event) => edits.setGstRate(Number(event.target.value))}
          >
            <RateOptions prompt="Choose a rate" />
          </OneRate>
        )}
        <Checkbox
          label="These prices are before GST: add it"
          hint="For a registered salon. The price that is saved is the one that a client pays."
          checked={add_tax}
          onChange={(event) => edits.setAddTax(event.target.checked)}
        />
      </Stack>
    </Card>
  );
}
