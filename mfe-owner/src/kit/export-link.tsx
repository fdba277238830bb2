import {
  addressOf,
  exportClients,
  exportEverything,
  exportProducts,
  exportServices,
  exportVisits,
  type MySalon,
} from '@nikhaar/contract';
import { type ButtonStyleProps, buttonStyles, VisuallyHidden } from '@nikhaar/shared-ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const CALLS = {
  services: exportServices,
  clients: exportClients,
  products: exportProducts,
  visits: exportVisits,
  everything: exportEverything,
};

const Anchor = styled.a<ButtonStyleProps>`
  ${buttonStyles}
`;

interface ExportLinkProps {
  what: keyof typeof CALLS;
  salon: Pick<MySalon, 'id' | 'name' | 'role'>;
  /** Shows which salon it is for, where a page has links for several. */
  named?: boolean;
}

/** Downloads a salon's records as CSV. A desk login, which may not export, is not shown it. */
export function ExportLink({ what, salon, named }: ExportLinkProps): ReactNode {
  if (salon.role !== 'owner') return null;
  return (
    <Anchor href={addressOf(CALLS[what], { params: { id: salon.id } })} download $variant="outline">
      <Download />
      {what === 'everything' ? (
        'Download Everything'
      ) : (
        <>
          {named ? `Export ${salon.name}` : 'Export'}
          <VisuallyHidden>{` ${what} as CSV`}</VisuallyHidden>
        </>
      )}
    </Anchor>
  );
}
