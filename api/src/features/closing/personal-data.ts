import { type PersonalData, platformData } from '../../platform/personal-data';
import { adminData } from '../admin';
import { calendarData } from '../calendar';
import { discoveryData } from '../discovery';
import { identityData } from '../identity';
import { notificationsData } from '../notifications';
import { prepaidData } from '../prepaid';
import { releasesData } from '../releases';
import { reviewsData } from '../reviews';
import { salesData } from '../sales';
import { salonData } from '../salon';
import { siteData } from '../site';
import { visitsData } from '../visits';

/** Whatever owns a table, from the lowest layer up. */
export const PERSONAL_DATA: readonly PersonalData[] = [
  platformData,
  identityData,
  salonData,
  visitsData,
  prepaidData,
  salesData,
  calendarData,
  reviewsData,
  notificationsData,
  discoveryData,
  siteData,
  adminData,
  releasesData,
];
