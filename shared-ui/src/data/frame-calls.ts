import type { Call, getSite, getUser, logout, setLanguage } from '@nikhaar/contract';

/** A call without its schemas. The compiler holds what is left to the contract's. */
function bare<C extends Call & { output: object }>(
  method: C['method'],
  path: C['path'],
  reads?: C['reads'],
): C {
  // For a call with no input, the client reads the method, the path and whether there is an output.
  return { method, path, reads, output: {} } as C;
}

/** The calls that every page makes. The contract's own objects would put zod, 10 kB, into the shell. */
export const frameCalls = {
  getSite: bare<typeof getSite>('GET', '/api/site', ['site']),
  getUser: bare<typeof getUser>('GET', '/api/user', ['user']),
  logout: bare<typeof logout>('POST', '/api/logout'),
  // Of a body's schema, the client reads only that there is one.
  setLanguage: { method: 'PUT', path: '/api/user/language', body: {} } as typeof setLanguage,
};
