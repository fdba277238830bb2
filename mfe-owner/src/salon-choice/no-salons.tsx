import { paths } from '@nikhaar/contract';
import { ButtonLink, EmptyState } from '@nikhaar/shared-ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

/** `purpose` ends the sentence "You need to create a salon before you can …". */
export function NoSalons({ purpose }: { purpose: string }): ReactNode {
  return (
    <EmptyState title="No Salons Found" text={`You need to create a salon before you can ${purpose}.`}>
      <ButtonLink to={paths.newSalon}>
        <Plus />
        Create Salon
      </ButtonLink>
    </EmptyState>
  );
}
