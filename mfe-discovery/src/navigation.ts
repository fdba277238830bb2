import { paths } from '@nikhaar/contract';
import type { RemoteLink } from '@nikhaar/shared-ui/data';

export const navigation: RemoteLink[] = [
  { place: 'header', order: 100, label: 'Home', to: paths.home },
  { place: 'header', order: 300, label: 'Find Salons', to: paths.findSalons() },
  { place: 'footer', order: 100, label: 'Find Salons', to: paths.findSalons(), group: 'For Customers' },
];
