import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { firstRelease, HEADING, PROJECT, remoteAt } from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { startSite } from '../testing/start-site';
import { logIn } from '../testing/visitors';

const scratch = await scratchFolder();
const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());
const { store, page, command, release, record, steadily, catchUp } = releasing(site);

const first = await firstRelease(scratch);
const built = (name) => join(PROJECT, name, 'dist');
const [admin, owner] = [(await logIn(site.url, 'admin')).cookie, (await logIn(site.url, 'owner')).cookie];

/** The remote whose code a page preloads, and the links of the page's sidebar. */
async function dashboard(path, cookie) {
  const { html } = await page(path, cookie);
  const [sidebar] = /<nav aria-label="Dashboard".*?<\/nav>/s.exec(html);
  return { remote: /href="\/remotes\/([^/]+)/.exec(html)?.[1], links: sidebar.match(/(?<=href=")[^"]+/g) };
}

test('remotes of release 0.1.0 keep their links, and the server renders their pages', async () => {
  const frame = async () =>
    (await page()).html
      .match(/<(header|footer).*?<\/\1>/gs)
      .join()
      .match(/href="[^"]+"|>[^<]+</g);
  const [frameBefore, sidebarBefore] = [await frame(), await dashboard('/dashboard', owner)];
  await release(first.marketing);
  await release(first.owner);
  expect((await page()).heading).toBe(HEADING);
  expect(await frame()).toEqual(frameBefore);
  const inHindi = await page('/hi/how-it-works');
  expect(inHindi.html).toMatch(/<html lang="hi-IN">.*>सैलून खोजें<.*<div lang="en-IN"/s);
  expect(inHindi.heading).toBe((await page('/how-it-works')).heading);
  const { remote, links } = await dashboard('/dashboard', owner);
  expect(remote).toBe('mfe-owner');
  expect(links).toHaveLength(13);
  expect(sidebarBefore.links).toEqual(expect.arrayContaining(links));
});

test('/admin passes from a released mfe-owner to mfe-admin with no failed request', async () => {
  await release(first.owner);
  await command('retire', 'mfe-admin');
  const before = await dashboard('/admin/users', admin);
  expect(before.remote).toBe('mfe-owner');
  expect(before.links).toHaveLength(9);
  const after = { remote: 'mfe-admin', links: [...before.links, '/admin/settings'] };
  const stop = steadily(['/admin', '/admin/users'], admin);

  const { cookie } = await page((await release(built('mfe-admin'), { preview: true })).previewLink);
  expect(await dashboard('/admin/users', `${admin}; ${cookie}`)).toEqual(after);
  expect(await dashboard('/admin/users', admin)).toEqual(before);

  await release(built('mfe-admin'));
  expect(await dashboard('/admin/users', admin)).toEqual(after);
  await release(built('mfe-owner'));
  await command('rollback', 'mfe-owner');
  expect(await dashboard('/admin/users', admin)).toEqual(after);
  expect(await stop()).toEqual(['/admin 200 frame', '/admin/users 200 frame']);
});

test('a deploy brings mfe-admin to a site whose released mfe-owner stays', async () => {
  const { version } = await release(first.owner);
  const registry = await shellServer.readRegistry(store);
  delete registry.remotes['mfe-admin'];
  await store.put('remotes/registry.json', JSON.stringify(registry));

  const warnings = await shellServer.adoptBuilds(store, [built('mfe-admin'), built('mfe-owner')], Date.now());
  expect(warnings).toContain(`mfe-admin now answers /admin, in place of mfe-owner ${version}.`);
  await catchUp();
  expect((await record('mfe-owner')).live).toBe(version);
  expect((await dashboard('/admin', admin)).remote).toBe('mfe-admin');
});

test("a prefix inside another remote's can be taken, with its links, but two cannot take one from each other", async () => {
  await release(
    await remoteAt(scratch, 'mfe-jobs', { prefix: '/about/careers', takenFrom: 'mfe-marketing' }),
  );
  const { html, state } = await page('/about/careers');
  expect(html).toContain('Page of mfe-jobs');
  const leading = state.registry.flatMap(({ links }) => links).filter(({ to }) => to === '/about/careers');
  expect(leading.map(({ label }) => label)).toEqual(['Link of mfe-jobs']);

  await release(await remoteAt(scratch, 'mfe-one', { prefix: '/offers', takenFrom: 'mfe-two' }));
  const back = await remoteAt(scratch, 'mfe-two', { prefix: '/offers', takenFrom: 'mfe-one' });
  await expect(release(back)).rejects.toThrow('first release it without takenFrom');
});

test('a retired remote loses its pages and links, through a restart too, while open tabs keep its files', async () => {
  const folder = await remoteAt(scratch, 'mfe-festival', { prefix: '/festival' });
  await shellServer.adoptBuilds(store, [folder], Date.now());
  await catchUp();
  const { html, state } = await page('/festival');
  expect(html).toContain('>Link of mfe-festival<');

  expect((await command('retire', 'mfe-festival')).output).toMatch(
    /is retired.*\nNo remote answers \/festival now/,
  );
  await shellServer.adoptBuilds(store, [folder], Date.now());
  await catchUp();
  const gone = await page('/festival');
  expect([gone.response.status, gone.html.includes('mfe-festival')]).toEqual([404, false]);
  expect((await fetch(site.url + state.registry.at(-1).entry)).status).toBe(200);
  expect(await command('retire', 'mfe-festival')).toEqual({
    code: 1,
    output: 'mfe-festival is already retired.\n',
  });

  await command('rollback', 'mfe-festival');
  expect((await page('/festival')).html).toContain('Page of mfe-festival');
});
