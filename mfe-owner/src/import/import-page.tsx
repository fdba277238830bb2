import { READ_AS_BALANCES } from '@nikhaar/contract';
import { Button, Muted, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { LeaveGuard } from '../kit/leave-guard';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import { Importer, type Source } from './importer';
import { KINDS, type Kind, type KindId, type Report } from './kinds';
import { MoveOut } from './move-out';
import { Bar, Stack } from './preview-parts';

const STEPS = Object.values(KINDS);
const NO_SOURCE: Source = { pasted: '' };
const after = (kind: Kind): Kind | undefined => STEPS[STEPS.indexOf(kind) + 1];

export function Component(): ReactNode {
  const [params, setParams] = useSearchParams();
  const kind = STEPS.find(({ id }) => id === params.get('kind')) ?? KINDS.services;
  const next = after(kind);
  const [sources, setSources] = useState<Partial<Record<KindId, Source>>>({});
  const step = useRef<HTMLDivElement>(null);

  function select(id: KindId): void {
    setParams({ ...Object.fromEntries(params), kind: id }, { replace: true });
  }

  function goOn({ id }: Kind): void {
    select(id);
    // The button that was pressed is about to be hidden.
    step.current?.focus();
  }

  /** A client list with balances, and a salon's whole download, also serve a later step. */
  function passOn(from: Kind, { columns }: Report, file: File): void {
    const hasBalances = columns.some(({ effect, field }) => effect === READ_AS_BALANCES && !field);
    const to = hasBalances ? KINDS.balances : file.name.endsWith('.zip') && after(from);
    if (to)
      setSources((all) => ({
        ...all,
        [to.id]: { ...NO_SOURCE, ...all[to.id], file: all[to.id]?.file ?? file },
      }));
  }

  return (
    <>
      <PageMeta title={`Import ${kind.label}`} noindex />
      {Object.values(sources).some(({ file, pasted }) => file || pasted.trim()) && <LeaveGuard />}
      <SalonGate title="Move In" purpose={`import ${kind.id}`} ownersOnly>
        {(choice) => (
          <>
            <PageHeader
              title="Move In"
              subtitle={`Bring your files into ${choice.salon.name}. You check each one before it is saved.`}
            >
              <SalonPicker {...choice} />
            </PageHeader>
            <Tabs label="What to import" tabs={STEPS} selected={kind.id} onSelect={select}>
              <Stack>
                <Bar ref={step} tabIndex={-1} style={{ outline: 'none' }}>
                  <p>
                    <strong>
                      Step {STEPS.indexOf(kind) + 1} of {STEPS.length}.
                    </strong>{' '}
                    <Muted as="span">{kind.intro}</Muted>
                  </p>
                  {next && (
                    <Button variant="ghost" size="small" onClick={() => goOn(next)}>
                      Skip {kind.label}
                    </Button>
                  )}
                </Bar>
                {/* All stay mounted, so that a look at another tab keeps a preview and its corrections. */}
                {STEPS.map((each) => (
                  <div key={each.id} hidden={each !== kind}>
                    <Importer
                      kind={each}
                      salonId={choice.salon.id}
                      isShown={each === kind}
                      source={sources[each.id] ?? NO_SOURCE}
                      onSource={(source) => setSources((all) => ({ ...all, [each.id]: source }))}
                      onImported={(report, file) => passOn(each, report, file)}
                      next={next && <Button onClick={() => goOn(next)}>Next: {next.label}</Button>}
                    />
                  </div>
                ))}
              </Stack>
            </Tabs>
            <MoveOut salon={choice.salon} />
          </>
        )}
      </SalonGate>
    </>
  );
}
