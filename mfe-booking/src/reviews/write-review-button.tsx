import type { UnreviewedVisit } from '@nikhaar/contract';
import { Button, Dialog, useT } from '@nikhaar/shared-ui';
import { ReviewForm } from '@nikhaar/shared-ui/salon';
import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';

export function WriteReviewButton({ visit: { id, date, salon } }: { visit: UnreviewedVisit }): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        variant="outline"
        aria-label={t('Write a Review of {salon}, {date}', { salon: salon.name, date: t.date(date) })}
        onClick={() => setOpen(true)}
      >
        <Star />
        {t('Write a Review')}
      </Button>
      <Dialog open={isOpen} title={t('Review {salon}', { salon: salon.name })} onClose={close}>
        <ReviewForm subject={{ salonId: salon.id, visitId: id }} onSaved={close} />
      </Dialog>
    </>
  );
}
