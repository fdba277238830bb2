import { listReminders, paths } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Strip } from '../day-book/strip';

export function RemindersNudge({ salonId }: { salonId: number }): ReactNode {
  const { data = [] } = useQuery(apiQuery(listReminders, { params: { id: salonId } }));
  const left = data.filter((each) => each.whatsapp_url && !each.reminded && !each.sent_by_site).length;
  if (left === 0) return null;
  return (
    <Strip as={Link} to={paths.reminders(salonId)} $tone="neutral">
      <MessageCircle size={18} />
      <span>
        <strong>Tomorrow's reminders</strong> · {left} to send
      </span>
      <ChevronRight size={18} />
    </Strip>
  );
}
