import { listServices, paths, type Service } from '@nikhaar/contract';
import { Button, ButtonLink, EmptyState, formatCount, PageHeader } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { ExportLink } from '../kit/export-link';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { Rooms } from './rooms';
import { ServiceDialog } from './service-dialog';
import { ServiceMenu } from './service-menu';

function SalonServices({ choice }: { choice: SalonChoice }): ReactNode {
  const { id, name } = choice.salon;
  const navigate = useNavigate();
  const query = useQuery(apiQuery(listServices, { params: { id } }));
  const menu = query.data ?? [];
  const openedByAddress = useMatch(paths.newService) !== null;
  const [editing, setEditing] = useState<{ service?: Service } | null>(null);
  const importAddress = paths.ownerImport('services', id);

  function closeDialog(saved?: Service): void {
    const salonId = saved?.salon_id ?? id;
    setEditing(null);
    if (openedByAddress || salonId !== id)
      void navigate(`${paths.ownerServices}?salon=${salonId}`, { replace: true });
  }

  return (
    <>
      <PageHeader
        title="Services"
        subtitle={query.data ? `${formatCount(menu.length, 'service')} at ${name}` : name}
      >
        <SalonPicker {...choice} />
        <ButtonLink variant="outline" to={importAddress}>
          <Upload />
          Import
        </ButtonLink>
        {menu.length > 0 && <ExportLink what="services" salon={choice.salon} />}
        <Button onClick={() => setEditing({})}>
          <Plus />
          Add Service
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {(services) =>
          services.length > 0 ? (
            <Stack>
              <ServiceMenu menu={services} onEdit={(service) => setEditing({ service })} />
              <Rooms salonId={id} menu={services} />
            </Stack>
          ) : (
            <EmptyState
              title="No services yet"
              text="Add them one by one, or paste your whole rate card at once."
            >
              <ButtonLink to={importAddress}>Paste a Rate Card</ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
      {(editing || openedByAddress) && (
        <ServiceDialog choice={choice} menu={menu} service={editing?.service} onClose={closeDialog} />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Services" noindex />
      <SalonGate title="Services" purpose="manage services" ownersOnly>
        {(choice) => <SalonServices choice={choice} />}
      </SalonGate>
    </>
  );
}
