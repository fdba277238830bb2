import type { SalonClient } from '@nikhaar/contract';
import { Button, Dialog, DialogActions, TextField } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ClientMatches } from './client-matches';

interface ChooseClientDialogProps {
  title: string;
  salonId: number;
  exceptId?: number;
  onChoose: (client: SalonClient) => void;
  /** Offers to add a client, starting from what was searched for. */
  onAdd?: (search: string) => void;
  /** Offers to go on without a client. */
  onNobody?: () => void;
  onClose: () => void;
}

export function ChooseClientDialog({
  title,
  onAdd,
  onNobody,
  onClose,
  ...matches
}: ChooseClientDialogProps): ReactNode {
  const [search, setSearch] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  return (
    <Dialog open title={title} onClose={onClose}>
      <Stack $gap={8}>
        <TextField
          ref={field}
          label="Search by phone or name"
          type="search"
          autoComplete="off"
          maxLength={100}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <ClientMatches
          {...matches}
          typed={search.trim()}
          nobody={matches.exceptId ? 'No other client matches.' : 'No client matches.'}
        />
      </Stack>
      {onAdd && (
        <DialogActions>
          {onNobody && (
            <Button variant="ghost" onClick={onNobody}>
              No Client
            </Button>
          )}
          <Button variant="outline" onClick={() => onAdd(search.trim())}>
            Add a New Client
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}
