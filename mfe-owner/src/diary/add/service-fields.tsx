import { MAX_VISIT_SERVICES, type Service } from '@nikhaar/contract';
import { IconButton } from '@nikhaar/shared-ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { removeAt, replaceAt } from '../../kit/lists';
import { ServicePicker } from '../../services/service-picker';

const Row = styled.div`
  display: flex;
  align-items: start;
  gap: 8px;

  > :first-child {
    flex: 1;
  }

  /* Level with the field, under its label. */
  > button {
    margin-top: 29px;
  }
`;

interface ServiceFieldsProps {
  menu: readonly Service[];
  ids: number[];
  onChange: (ids: number[]) => void;
}

export function ServiceFields({ menu, ids, onChange }: ServiceFieldsProps): ReactNode {
  const next = menu.find(({ id }) => !ids.includes(id)) ?? menu[0];

  return ids.map((id, index) => (
    <Row key={index}>
      <ServicePicker
        label={index === 0 ? 'Service' : `Service ${index + 1}`}
        menu={menu}
        chosen={menu.find((service) => service.id === id)}
        onChoose={(service) => onChange(replaceAt(ids, index, service.id))}
      />
      {index === 0 ? (
        <IconButton
          label="Add another service"
          disabled={ids.length === MAX_VISIT_SERVICES}
          onClick={() => next && onChange([...ids, next.id])}
        >
          <Plus />
        </IconButton>
      ) : (
        <IconButton label={`Remove service ${index + 1}`} onClick={() => onChange(removeAt(ids, index))}>
          <X />
        </IconButton>
      )}
    </Row>
  ));
}
