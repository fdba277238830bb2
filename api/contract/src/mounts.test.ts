import { expect, test } from 'vitest';
import { ownerOf } from './mounts';

const remote = (name, ...prefixes) => ({ name, mounts: prefixes.map((prefix) => ({ prefix })) });
const registry = [
  remote('home', '/', '/salon'),
  remote('owner', '/dashboard'),
  remote('billing', '/dashboard/billing'),
];

test.each([
  ['/', 'home'],
  ['/salon/4', 'home'],
  ['/dashboard/', 'owner'],
  ['/DashBoard/team', 'owner'],
  ['/%64ashboard', 'owner'],
  ['/dashboard/100%', 'owner'],
  ['/dashboard/billing/7', 'billing'],
  ['/dashboards', undefined],
  ['/elsewhere', undefined],
])('%s belongs to %s', (path, name) => {
  expect(ownerOf(registry, path)?.remote.name).toBe(name);
});
