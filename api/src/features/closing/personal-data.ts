import { type PersonalData, platformData } from '../../platform/personal-data';
import { adminData } from '../admin';
import { calendarData } from '../calendar';
import { dayBookData } from '../day-book';
import { depositsData } from '../deposits';
import { discoveryData } from '../discovery';
import { identityData } from '../identity';
import { importsData } from '../imports';
import { notificationsData } from '../notifications';
import { packagesData } from '../packages';
import { partiesData } from '../parties';
import { payData } from '../pay';
import { prepaidData } from '../prepaid';
import { productsData } from '../products';
import { queueData } from '../queue';
import { releasesData } from '../releases';
import { reviewsData } from '../reviews';
import { salesData } from '../sales';
import { salonData } from '../salon';
import { siteData } from '../site';
import { stylistsData } from '../stylists';
import { taxData } from '../tax';
import { visitsData } from '../visits';
import { waitlistData } from '../waitlist';

/** Whatever owns a table, from the lowest layer up. */
export const PERSONAL_DATA: readonly PersonalData[] = [
  platformData,
  identityData,
  salonData,
  visitsData,
  packagesData,
  prepaidData,
  productsData,
  taxData,
  salesData,
  dayBookData,
  depositsData,
  payData,
  calendarData,
  reviewsData,
  notificationsData,
  partiesData,
  queueData,
  waitlistData,
  discoveryData,
  importsData,
  siteData,
  adminData,
  releasesData,
  stylistsData,
];
