import type { Service } from '@nikhaar/contract';
import { formatDuration, formatPrice, IconButton, Muted, Tag } from '@nikhaar/shared-ui';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Entry, Row, Words } from '../kit/layout';
import { serviceName } from './describe-service';

const Facts = styled(Row)`
  row-gap: 0;
  margin-top: 2px;
`;

interface ServiceRowProps {
  service: Service;
  onEdit: () => void;
  onDelete: () => void;
}

export function ServiceRow({ service, onEdit, onDelete }: ServiceRowProps): ReactNode {
  const { name, description, price, price_from, duration, cleanup_minutes, audience } = service;
  return (
    <Entry>
      <Words>
        <strong>{name}</strong>
        {description && <Muted>{description}</Muted>}
        <Facts>
          <span>{formatPrice(price, price_from)}</span>
          <Muted>
            {formatDuration(duration)}
            {cleanup_minutes ? ` + ${formatDuration(cleanup_minutes)} clean-up` : ''}
          </Muted>
          {audience !== 'everyone' && <Tag>{`For ${audience}`}</Tag>}
        </Facts>
      </Words>
      <IconButton title="Edit" label={`Edit ${serviceName(service)}`} onClick={onEdit}>
        <Pencil />
      </IconButton>
      <IconButton title="Delete" label={`Delete ${serviceName(service)}`} onClick={onDelete}>
        <Trash2 />
      </IconButton>
    </Entry>
  );
}
