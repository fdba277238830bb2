import { deleteBlock } from '@nikhaar/contract';
import { errorMessage } from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { Ban, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Absence } from '../columns';
import { formatRange } from '../format-minutes';
import { Block, BlockLabel } from './visit-block';

export function BlockedTime({ absence, memberName }: { absence: Absence; memberName: string }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const { id, note } = absence.timeOff;
  const remove = useMutation({
    mutationFn: () =>
      write(deleteBlock, { params: { id } }, () => toast({ kind: 'success', title: 'Block removed' })),
    onError: (error) => toast({ kind: 'error', title: 'Error', text: errorMessage(error) }),
  });

  const title = note ? `Blocked: ${note}` : 'Blocked';
  return (
    <Block
      $tone="neutral"
      align="start"
      label={`${title}, ${formatRange(absence)}, ${memberName}`}
      heading={title}
      busy={remove.isPending}
      items={[{ label: 'Remove Block', icon: Trash2, danger: true, onSelect: () => remove.mutate() }]}
    >
      <BlockLabel>
        <strong>{title}</strong> <Ban size={14} />
        <span>{formatRange(absence)}</span>
      </BlockLabel>
    </Block>
  );
}
