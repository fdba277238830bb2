import { GST_RATES } from '@nikhaar/contract';
import type { ReactNode } from 'react';

/** The options of a select for a GST rate. `prompt` is shown until one is chosen. */
export function RateOptions({ prompt }: { prompt?: string }): ReactNode {
  return (
    <>
      {prompt && (
        <option value="" disabled>
          {prompt}
        </option>
      )}
      {GST_RATES.map((rate) => (
        <option key={rate} value={rate}>
          {rate}%
        </option>
      ))}
    </>
  );
}
