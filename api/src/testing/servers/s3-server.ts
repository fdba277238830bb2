import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { S3mini } from 's3mini';
import { freePorts } from './free-ports';

const START_ATTEMPTS = 400;
const ACCESS = { accessKeyId: 'test-key', secretAccessKey: 'test-secret' };
const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORT_OPTIONS = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** A new server takes one write, then holds the next for some 15 seconds while it makes its volumes. */
async function prepare(bucket) {
  await bucket.createBucket();
  for (const key of ['one', 'two', 'three']) {
    await bucket.putObject(key, key);
    await setTimeout(300);
  }
  return true;
}

/** Starts a throwaway SeaweedFS on loopback. It checks signatures, and `env` names its one bucket. */
export async function startS3() {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-s3-'));
  const credentials = [{ accessKey: ACCESS.accessKeyId, secretKey: ACCESS.secretAccessKey }];
  const identities = [{ name: 'test', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = await freePorts(PORT_OPTIONS.length);
  const options = {
    ...Object.fromEntries(PORT_OPTIONS.map((name, index) => [name, ports[index]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    's3.ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '1s',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 30,
    'volume.minFreeSpace': '10MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(process.env.WEED ?? 'weed', ['server', ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(server, 'spawn').catch((cause) => {
    throw new Error("Put SeaweedFS's weed on PATH, or name it in WEED.", { cause });
  });
  const exited = once(server, 'exit');
  let output = '';
  server.stderr.on('data', (chunk) => {
    output = (output + chunk).slice(-4000);
  });

  async function stop() {
    server.kill('SIGKILL');
    await exited;
    // No option moves these sockets.
    for (const part of PARTS)
      await rm(`/tmp/seaweedfs-${part}-grpc-${options[`${part}.port.grpc`]}.sock`, { force: true });
    await rm(folder, { recursive: true, force: true });
  }

  const endpoint = `http://127.0.0.1:${ports[0]}/nikhaar`;
  const bucket = new S3mini({ ...ACCESS, endpoint, region: 'us-east-1' });
  const env = {
    S3_URL: endpoint,
    S3_ACCESS_KEY_ID: ACCESS.accessKeyId,
    S3_SECRET_ACCESS_KEY: ACCESS.secretAccessKey,
  };
  for (let attempt = 0; attempt < START_ATTEMPTS && server.exitCode === null; attempt++) {
    if (await prepare(bucket).catch(() => false)) return { env, stop };
    await setTimeout(200);
  }
  await stop();
  throw new Error(`SeaweedFS did not start:\n${output}`);
}
