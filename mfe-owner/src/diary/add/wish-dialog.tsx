import { isApiError, listMembers, listServices, type Member, type Service } from '@nikhaar/contract';
import { Button, Dialog, errorMessage, Muted, Notice, SelectField } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../kit/loaded';
import { DeskForm } from '../../visits/desk/when-fields';
import { ClientFields, personOf } from './client-fields';
import { firstService } from './first-service';
import { ServiceFields } from './service-fields';

export interface ClientWish {
  client_id: number | undefined;
  name: string;
  phone: string;
  service_ids: number[];
  staff_id: number | undefined;
}

interface WishDialogProps {
  salonId: number;
  title: string;
  submitLabel: string;
  onSubmit: (wish: ClientWish) => Promise<unknown>;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

function WishForm({
  salonId,
  menu,
  team,
  submitLabel,
  onSubmit,
  onClose,
  children,
}: WishDialogProps & { menu: Service[]; team: Member[] }): ReactNode {
  const [person, setPerson] = useState(personOf);
  const [serviceIds, setServiceIds] = useState(() => [firstService(menu, undefined, undefined).id]);
  const [staffId, setStaffId] = useState<number>();
  const { client, ...typed } = person;
  const save = useMutation({
    mutationFn: () =>
      onSubmit({ ...typed, client_id: client?.id, service_ids: serviceIds, staff_id: staffId }),
    onSuccess: onClose,
  });
  const errors = isApiError(save.error) ? save.error.errors : undefined;
  return (
    <DeskForm
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <ClientFields salonId={salonId} person={person} errors={errors} onChange={setPerson} />
      <ServiceFields menu={menu} ids={serviceIds} onChange={setServiceIds} />
      <SelectField
        label="With"
        value={staffId ?? ''}
        onChange={({ target }) => setStaffId(Number(target.value) || undefined)}
      >
        <option value="">Anyone</option>
        {team.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {children}
      {save.error && !errors?.name && !errors?.phone && (
        <Notice kind="error">{errorMessage(save.error)}</Notice>
      )}
      <Button type="submit" size="large" fullWidth busy={save.isPending}>
        {submitLabel}
      </Button>
    </DeskForm>
  );
}

/** Takes down who wants what, for somebody who has no time yet. */
export function WishDialog(props: WishDialogProps): ReactNode {
  const params = { id: props.salonId };
  const menuQuery = useQuery(apiQuery(listServices, { params }));
  const teamQuery = useQuery(apiQuery(listMembers, { params }));
  return (
    <Dialog open title={props.title} onClose={props.onClose}>
      <Loaded query={menuQuery}>
        {(menu) =>
          menu.length > 0 ? (
            <Loaded query={teamQuery}>{(team) => <WishForm {...props} menu={menu} team={team} />}</Loaded>
          ) : (
            <Muted>Add a service to the menu first.</Muted>
          )
        }
      </Loaded>
    </Dialog>
  );
}
