export * from './api-query';
export * from './await-on-server';
export * from './frame-calls';
export * from './remote-link';
export * from './remote-route';
export * from './site-query';
export * from './use-call-form';
export * from './use-write';
