import type { UnreviewedVisit } from '@nikhaar/contract';
import { Button, Dialog, formatDate } from '@nikhaar/shared-ui';
import { ReviewForm } from '@nikhaar/shared-ui/salon';
import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';

export function WriteReviewButton({ visit: { id, date, salon } }: { visit: UnreviewedVisit }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        variant="outline"
        aria-label={`Write a Review of ${salon.name}, ${formatDate(date)}`}
        onClick={() => setOpen(true)}
      >
        <Star />
        Write a Review
      </Button>
      <Dialog open={isOpen} title={`Review ${salon.name}`} onClose={close}>
        <ReviewForm subject={{ salonId: salon.id, visitId: id }} onSaved={close} />
      </Dialog>
    </>
  );
}
