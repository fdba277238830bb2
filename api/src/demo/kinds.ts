import type { Gender, SalonCategory, ServiceCategory } from '@nikhaar/contract';

export type Kind = 'hair' | 'barber' | 'spa' | 'nails' | 'bridal' | 'skin' | 'ayurveda' | 'family';

/** A role with no categories does everything. */
export type TeamRole = [title: string, gender: Gender, categories?: ServiceCategory[]];

interface Traits {
  categories: SalonCategory[];
  /** The cover, then the others that suit. */
  art: [string, ...string[]];
  hours: [open: string, close: string][];
  roles: TeamRole[];
}

// biome-ignore format: a table, one line to a trait
export const KINDS: Record<Kind, Traits> = {
  hair: {
    categories: ['Hair'],
    art: ['salon-1', 'service-haircut', 'service-coloring', 'salon-8'],
    hours: [['10:00', '20:00'], ['10:30', '20:30'], ['11:00', '21:00']],
    roles: [['Creative Director', 'woman'], ['Senior Stylist', 'man'], ['Colour Specialist', 'woman', ['Hair Coloring', 'Hair Styling', 'Spa']], ['Stylist', 'man', ['Haircut', 'Hair Styling', 'Beard', 'Spa']]],
  },
  barber: {
    categories: ['Hair'],
    art: ['salon-2', 'service-haircut', 'salon-8'],
    hours: [['08:00', '20:00'], ['09:00', '21:00'], ['10:00', '22:00']],
    roles: [['Master Barber', 'man'], ['Barber', 'man'], ['Beard Specialist', 'man', ['Beard', 'Massage', 'Facial']]],
  },
  spa: {
    categories: ['Spa'],
    art: ['salon-3', 'service-spa', 'service-massage', 'service-skin'],
    hours: [['10:00', '21:00'], ['09:00', '20:00'], ['11:00', '22:00']],
    roles: [['Lead Therapist', 'woman'], ['Massage Therapist', 'man', ['Massage', 'Spa']], ['Spa Therapist', 'woman'], ['Beauty Therapist', 'woman', ['Facial', 'Pedicure', 'Spa']]],
  },
  nails: {
    categories: ['Nail'],
    art: ['salon-4', 'service-nails', 'service-lashes', 'salon-8'],
    hours: [['11:00', '20:00'], ['10:30', '20:30']],
    roles: [['Senior Nail Artist', 'woman'], ['Nail Technician', 'man', ['Manicure', 'Pedicure', 'Other']], ['Lash Artist', 'woman', ['Eyelashes']]],
  },
  bridal: {
    categories: ['Makeup'],
    art: ['salon-5', 'service-makeup', 'service-lashes', 'salon-8'],
    hours: [['09:00', '19:00'], ['08:00', '18:00']],
    roles: [['Lead Artist', 'woman'], ['Mehndi Artist', 'woman', ['Mehndi']], ['Makeup Artist', 'man', ['Makeup', 'Bridal', 'Hair Styling']], ['Party Artist', 'woman', ['Makeup', 'Hair Styling', 'Other']], ['Hair and Drape Artist', 'woman', ['Hair Styling', 'Other']]],
  },
  skin: {
    categories: ['Spa'],
    art: ['salon-6', 'service-skin', 'service-lashes', 'salon-8'],
    hours: [['10:00', '19:00'], ['09:30', '18:30']],
    roles: [['Senior Aesthetician', 'woman'], ['Skin Therapist', 'woman'], ['Brow and Lash Artist', 'woman', ['Threading', 'Eyelashes', 'Waxing']]],
  },
  ayurveda: {
    categories: ['Spa'],
    art: ['salon-7', 'service-massage', 'service-spa'],
    hours: [['07:00', '18:00'], ['08:00', '19:00']],
    roles: [['Senior Therapist', 'woman'], ['Senior Therapist', 'man'], ['Therapist', 'woman', ['Massage', 'Facial']]],
  },
  family: {
    categories: ['Hair', 'Makeup'],
    art: ['salon-8', 'service-haircut', 'service-skin', 'service-nails'],
    hours: [['09:00', '21:00'], ['09:30', '20:30']],
    roles: [['Senior Beautician', 'woman'], ['Hairdresser', 'man', ['Haircut', 'Beard', 'Hair Coloring']], ['Beautician', 'woman', ['Threading', 'Waxing', 'Facial', 'Manicure', 'Pedicure']], ['Stylist', 'woman']],
  },
};
