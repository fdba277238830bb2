import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(import.meta.dirname, [
  {
    prefix: '/book',
    roles: ['customer'],
    notices: {
      signedOut: { title: 'Authentication required', text: 'Please log in to book an appointment' },
      wrongRole: { title: 'Action not allowed', text: 'Only customers can book appointments' },
    },
  },
  { prefix: '/profile', roles: ['customer'], frame: 'dashboard' },
  { prefix: '/my-day', roles: ['customer', 'salon_owner'] },
  { prefix: '/ready-by' },
  { prefix: '/bill' },
  { prefix: '/packages' },
]);
