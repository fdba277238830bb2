export { adoptBuilds } from './remote-store';
export { createWeb } from './web';
