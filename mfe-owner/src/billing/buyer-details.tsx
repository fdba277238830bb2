import { getTaxSettings, gstStates, type PremiumInvoice, paths, requestInvoice } from '@nikhaar/contract';
import { Muted, SelectField, TextLink } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const StateField = styled(SelectField)`
  max-width: 420px;
`;

/** What the tax invoice will say of the salon, while that can still be put right. */
export function BuyerDetails({ invoice }: { invoice: PremiumInvoice }): ReactNode {
  const params = { id: invoice.salon_id };
  const { data: tax } = useQuery(apiQuery(getTaxSettings, { params }));
  const save = useChange((write, state: string) => write(requestInvoice, { params, query: { state } }), {
    done: { title: 'State saved' },
  });
  if (!tax) return null;

  const promise = 'The price includes GST, and a tax invoice follows once it is paid.';
  if (tax.scheme !== 'none')
    return <Muted>{`${promise} It will be for ${tax.legal_name}, GSTIN ${tax.gstin}.`}</Muted>;
  return (
    <>
      <Muted>
        {promise} If you have a GSTIN, <TextLink to={paths.gst(params.id)}>add it</TextLink> before you pay.
      </Muted>
      <StateField
        label="Your salon’s state"
        value={(save.isPending ? save.variables : invoice.state_code) ?? ''}
        onChange={(event) => save.mutate(event.target.value)}
      >
        <option value="" disabled>
          Choose a state
        </option>
        {gstStates().map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </StateField>
    </>
  );
}
