import { type MySalon, paths } from '@nikhaar/contract';

export interface SetupStep {
  title: string;
  text: string;
  isDone: boolean;
  link?: { label: string; to: string };
}

/** An owner's salon that customers cannot book yet, and that has not been closed or suspended. */
export function isBeingSetUp({ role, listing_status, service_count }: MySalon): boolean {
  if (role !== 'owner') return false;
  return listing_status === 'approved'
    ? service_count === 0
    : ['pending', 'rejected'].includes(listing_status);
}

function approvalStep(salon: MySalon | undefined): SetupStep {
  const title = 'Get approved';
  if (salon?.listing_status === 'rejected') {
    return {
      title,
      text: salon.listing_note ? `Turned down: ${salon.listing_note}` : 'An admin turned your salon down.',
      isDone: false,
      link: { label: 'Ask Again', to: paths.ownerSalon(salon.id, 'listing') },
    };
  }
  return {
    title,
    text: salon
      ? 'Your salon is awaiting approval. Only you and the admins can see its page until then.'
      : 'An admin checks each new salon before customers can find it.',
    isDone: Boolean(salon?.is_active),
    link: salon && { label: 'Preview', to: paths.salon(salon.id) },
  };
}

export function setupSteps(salon: MySalon | undefined): SetupStep[] {
  return [
    {
      title: 'Add your salon',
      text: 'Its name, address and phone number.',
      isDone: salon !== undefined,
      link: { label: 'Create Salon', to: paths.newSalon },
    },
    {
      title: 'Add your services',
      text: 'Type them in, or paste your rate card.',
      isDone: Boolean(salon?.service_count),
      link: salon && { label: 'Add Services', to: `${paths.ownerServices}?salon=${salon.id}` },
    },
    {
      title: 'Add a photo',
      text: 'The first one is what customers see in search.',
      isDone: Boolean(salon?.images.length),
      link: salon && { label: 'Add Photos', to: paths.ownerSalon(salon.id, 'images') },
    },
    approvalStep(salon),
  ];
}
