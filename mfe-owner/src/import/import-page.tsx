import { PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { LeaveGuard } from '../kit/leave-guard';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import { Importer, type Source } from './importer';
import { KINDS, type KindId } from './kinds';

export function Component(): ReactNode {
  const [params, setParams] = useSearchParams();
  const kind = Object.values(KINDS).find(({ id }) => id === params.get('kind')) ?? KINDS.services;
  const [sources, setSources] = useState<Record<KindId, Source>>({
    services: { pasted: '' },
    clients: { pasted: '' },
    products: { pasted: '' },
  });

  function select(id: KindId): void {
    setParams({ ...Object.fromEntries(params), kind: id }, { replace: true });
  }

  return (
    <>
      <PageMeta title={`Import ${kind.label}`} noindex />
      {Object.values(sources).some(({ file, pasted }) => file || pasted.trim()) && <LeaveGuard />}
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
              {/* All stay mounted, so that a look at another tab keeps a preview and its corrections. */}
              {Object.values(KINDS).map((each) => (
                <div key={each.id} hidden={each !== kind}>
                  <Importer
                    kind={each}
                    salonId={choice.salon.id}
                    source={sources[each.id]}
                    onSource={(source) => setSources((all) => ({ ...all, [each.id]: source }))}
                  />
                </div>
              ))}
            </Tabs>
          </>
        )}
      </SalonGate>
    </>
  );
}
