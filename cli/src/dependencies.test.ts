import { expect, test } from 'vitest';
import api from '../../api/package.json';
import project from '../../package.json';
import cli from '../package.json';

test('the root package declares what the API and the command need, since an install has no workspaces', () => {
  const needed = Object.entries({ ...api.dependencies, ...cli.dependencies });
  expect(project.dependencies).toEqual(
    Object.fromEntries(needed.filter(([name]) => !name.startsWith('@nikhaar/'))),
  );
});
