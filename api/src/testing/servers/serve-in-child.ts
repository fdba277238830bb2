import { serveApi } from '../serve';

process.once('disconnect', () => process.exit());
process.once('message', ({ env, now }) => {
  serveApi(env, () => now).then(
    ({ url }) => process.send({ url }),
    (error) => process.send({ error: error.message }),
  );
});
process.send({ loaded: true });
