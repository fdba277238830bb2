import { MAX_VISIT_SERVICES, type Service } from '@nikhaar/contract';
import {
  formatDuration,
  formatPrice,
  IconButton,
  removeAt,
  replaceAt,
  SelectField,
} from '@nikhaar/shared-ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div`
  display: flex;
  align-items: end;
  gap: 8px;

  > :first-child {
    flex: 1;
  }
`;

interface ServiceFieldsProps {
  menu: readonly Service[];
  ids: number[];
  onChange: (ids: number[]) => void;
}

export function ServiceFields({ menu, ids, onChange }: ServiceFieldsProps): ReactNode {
  const options = [...new Set(menu.map(({ category }) => category))].map((category) => (
    <optgroup key={category} label={category}>
      {menu
        .filter((service) => service.category === category)
        .map(({ id, name, duration, price, price_from }) => (
          <option key={id} value={id}>
            {name} · {formatDuration(duration)} · {formatPrice(price, price_from)}
          </option>
        ))}
    </optgroup>
  ));
  const next = menu.find(({ id }) => !ids.includes(id)) ?? menu[0];

  return ids.map((id, index) => (
    <Row key={index}>
      <SelectField
        label={index === 0 ? 'Service' : `Service ${index + 1}`}
        value={id}
        onChange={(event) => onChange(replaceAt(ids, index, Number(event.target.value)))}
      >
        {options}
      </SelectField>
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
