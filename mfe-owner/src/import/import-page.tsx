import { PageHeader, PageMeta, Tabs } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import { Importer } from './importer';
import { KINDS, type KindId } from './kinds';

export function Component(): ReactNode {
  const [params, setParams] = useSearchParams();
  const kind = KINDS[params.get('kind') === 'clients' ? 'clients' : 'services'];

  function select(id: KindId): void {
    setParams({ ...Object.fromEntries(params), kind: id }, { replace: true });
  }

  return (
    <>
      <PageMeta title={`Import ${kind.label}`} noindex />
      <SalonGate title="Import" purpose={`import ${kind.id}`} ownersOnly>
        {(choice) => (
          <>
            <PageHeader
              title="Import"
              subtitle={`Into ${choice.salon.name}. You check everything before it is saved.`}
            >
              <SalonPicker {...choice} />
            </PageHeader>
            <Tabs label="What to import" tabs={Object.values(KINDS)} selected={kind.id} onSelect={select}>
              <Importer key={kind.id} kind={kind} salonId={choice.salon.id} />
            </Tabs>
          </>
        )}
      </SalonGate>
    </>
  );
}
