import { init } from '@module-federation/enhanced/runtime';
import injectExternalRuntime from '@module-federation/inject-external-runtime-core-plugin';
import { SHARED_MODULES } from './modules';

/** The installed version of each shared module, which the build fills in. */
declare const SHARED_VERSIONS: Record<string, string>;

/**
 * Makes the shell a host, which lends the remotes its modules and federation's own core. The bundler's plugin
 * would do the same, but ship every export of each module.
 */
export function startFederation(): void {
  const shareConfig = { singleton: true, requiredVersion: false } as const;
  const shared = Object.entries(SHARED_MODULES).map(([name, module]) => [
    name,
    { version: SHARED_VERSIONS[name], lib: (): object => module, shareConfig },
  ]);
  init({
    name: 'shell',
    remotes: [],
    shared: Object.fromEntries(shared),
    shareStrategy: 'loaded-first',
    plugins: [injectExternalRuntime()],
  });
}
