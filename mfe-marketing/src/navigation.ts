import { paths } from '@nikhaar/contract';
import type { RemoteLink } from '@nikhaar/shared-ui/data';

export const navigation: RemoteLink[] = [
  { place: 'header', order: 200, label: 'Our Story', to: paths.ourStory, group: 'About Us' },
  { place: 'header', order: 210, label: 'Careers', to: paths.careers, group: 'About Us' },
  { place: 'header', order: 220, label: 'Press', to: paths.press, group: 'About Us' },
  { place: 'header', order: 400, label: 'List Your Salon', to: paths.business, group: 'For Business' },
  { place: 'header', order: 420, label: 'Pricing', to: paths.pricing, group: 'For Business' },
  { place: 'header', order: 430, label: 'Success Stories', to: paths.successStories, group: 'For Business' },
  { place: 'header', order: 440, label: 'Resources', to: paths.resources, group: 'For Business' },
  { place: 'header', order: 500, label: 'Contact', to: paths.contact },

  { place: 'footer', order: 110, label: 'How It Works', to: paths.howItWorks, group: 'For Customers' },
  { place: 'footer', order: 200, label: 'List Your Salon', to: paths.business, group: 'For Businesses' },
  { place: 'footer', order: 220, label: 'Pricing', to: paths.pricing, group: 'For Businesses' },
  {
    place: 'footer',
    order: 230,
    label: 'Success Stories',
    to: paths.successStories,
    group: 'For Businesses',
  },
  { place: 'footer', order: 240, label: 'Resources', to: paths.resources, group: 'For Businesses' },
  { place: 'footer', order: 300, label: 'Our Story', to: paths.ourStory, group: 'About Us' },
  { place: 'footer', order: 310, label: 'Careers', to: paths.careers, group: 'About Us' },
  { place: 'footer', order: 320, label: 'Press', to: paths.press, group: 'About Us' },
  { place: 'footer', order: 330, label: 'Contact Us', to: paths.contact, group: 'About Us' },
  { place: 'footer', order: 340, label: 'Help Center', to: paths.help, group: 'About Us' },
  { place: 'footer', order: 900, label: 'Privacy Policy', to: paths.privacy },
  { place: 'footer', order: 910, label: 'Terms of Service', to: paths.terms },
  { place: 'footer', order: 920, label: 'Cookie Policy', to: paths.cookies },
];
