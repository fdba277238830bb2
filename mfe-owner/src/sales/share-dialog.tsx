import { paths, type Sale } from '@nikhaar/contract';
import {
  ButtonLink,
  CopyLinkButton,
  Dialog,
  DialogActions,
  formatRupees,
  TextField,
} from '@nikhaar/shared-ui';
import { MessageCircle } from 'lucide-react';
import { type ReactNode, useRef } from 'react';

export function ShareDialog({
  sale,
  token,
  onClose,
}: {
  sale: Sale;
  token: string;
  onClose: () => void;
}): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const link = location.origin + paths.sharedBill(token);
  const due = sale.due > 0 ? `, of which ${formatRupees(sale.due)} is due` : '';
  const message = `Your bill from ${sale.issuer.name}, for ${formatRupees(sale.total)}${due}: ${link}`;
  const phone = sale.client_phone?.replace(/\D/g, '') ?? '';

  return (
    <Dialog open title="Send Bill" onClose={onClose}>
      <TextField
        ref={field}
        label="Private link"
        hint="Anyone who has it can read this bill, and nothing else."
        readOnly
        value={link}
      />
      <DialogActions>
        <ButtonLink
          variant="outline"
          to={`https://wa.me/${phone}?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          <MessageCircle />
          WhatsApp
        </ButtonLink>
        <CopyLinkButton field={field} />
      </DialogActions>
    </Dialog>
  );
}
