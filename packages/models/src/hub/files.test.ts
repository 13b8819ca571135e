import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { cachePath, fileSize, makeOnce } from './cache.ts';
import { fetchHubFile } from './index.ts';
import { listen, mockHub } from './testing/mock-hub.ts';
import { hostOf } from '../testing/prompts.ts';

const weights = randomBytes(2_000_000);
const givenHub = () => mockHub({ 'acme/tiny/w.bin': weights });
const fetchWeights = (notify = () => {}) => fetchHubFile('acme/tiny', 'w.bin', hostOf(notify));
const arrivesWhole = async () => (await readFile(await fetchWeights())).equals(weights);
const transfers = (hub) => hub.requests.filter((r) => r.host === 'storage' && r.method === 'GET');
const cached = () => readdir(cachePath(process.env, 'hub/acme/tiny'));
const cutOnce = (hub) => {
  const { send } = hub;
  hub.send = (response, bytes) => {
    hub.send = send;
    response.write(bytes.subarray(0, 900_000), () => response.socket.end());
  };
};

it('downloads with progress, then needs no network', async () => {
  const hub = await givenHub();
  const notices = [];
  await fetchWeights((notice) => notices.push(notice.text));
  hub.requests.length = 0;

  expect(await arrivesWhole()).toBe(true);
  expect(hub.requests).toEqual([]);
  expect(notices.at(-1)).toBe('Downloading acme/tiny/w.bin: 100% of 2 MB');
  expect(await cached()).toEqual(['w.bin']);
});

it('shows the token to the hub alone', async () => {
  const hub = await givenHub();
  vi.stubEnv('HF_TOKEN', 'made-up');
  await fetchWeights();
  expect(new Set(hub.requests.map(({ host, token }) => `${host} ${token}`))).toEqual(
    new Set(['hub Bearer made-up', 'storage undefined']),
  );
});

it.each([false, true])('resumes a broken transfer (Range ignored: %s)', async (ignoresRange) => {
  const hub = Object.assign(await givenHub(), { ignoresRange });
  cutOnce(hub);
  expect(await arrivesWhole()).toBe(true);
  expect(transfers(hub).map(({ range }) => range)).toEqual([undefined, expect.any(String)]);
});

it('resumes what a killed process left', async () => {
  const hub = await givenHub();
  const { send } = hub;
  hub.send = (response, bytes) => response.write(bytes.subarray(0, 500_000));
  const script = `import(${JSON.stringify(new URL('index.ts', import.meta.url))})
    .then((hub) => hub.fetchHubFile('acme/tiny', 'w.bin', { env: process.env, notify: () => {} }))`;
  const child = spawn(process.execPath, ['--import', 'tsx', '-e', script]);
  const partialSize = async () =>
    fileSize(
      cachePath(
        process.env,
        'hub/acme/tiny',
        (await cached()).find((name) => name.endsWith('.partial')),
      ),
    );
  await vi
    .waitFor(async () => expect(await partialSize()).toBe(500_000), 25_000)
    .finally(() => child.kill('SIGKILL'));
  await once(child, 'exit');
  await utimes(cachePath(process.env, 'hub/acme/tiny/w.bin.lock'), 0, 0);
  hub.send = send;

  expect(await arrivesWhole()).toBe(true);
  expect(transfers(hub).at(-1).range).toBe('bytes=500000-');
});

it('downloads once for two callers at once', async () => {
  const hub = await givenHub();
  expect(await Promise.all([arrivesWhole(), arrivesWhole()])).toEqual([true, true]);
  expect(transfers(hub)).toHaveLength(1);
});

it('keeps nothing that fails its checksum', async () => {
  const hub = await givenHub();
  hub.send = (response, bytes) => response.end(Buffer.alloc(bytes.length));
  await expect(fetchWeights()).rejects.toMatchObject({ code: 'HUB_CORRUPT' });
  expect(await cached()).toEqual([]);
});

it("takes its proxy, hub and cache from the host's environment alone", async () => {
  const hub = await givenHub();
  const asked = [];
  const proxy = await listen(({ method, url, headers }, response) => {
    asked.push(`${method} ${url} ${headers.authorization}`);
    response.writeHead(200, { 'content-length': 3 }).end('abc');
  });
  vi.stubEnv('HF_TOKEN', 'of-the-process').stubEnv('NO_PROXY', '*');
  const own = join(hub.cache, 'own');
  const env = {
    HTTP_PROXY: proxy.url,
    HF_ENDPOINT: 'http://hub.invalid/mirror',
    INTERLOCK_CACHE: own,
  };

  const path = await fetchHubFile('acme/tiny', 'w.bin', { env, notify: () => {} });

  expect([path, await readFile(path, 'utf8')]).toEqual([join(own, 'hub/acme/tiny/w.bin'), 'abc']);
  expect(asked.at(-1)).toBe('GET http://hub.invalid/mirror/acme/tiny/resolve/main/w.bin undefined');
});

it('shows no token that cannot be sent', async () => {
  await givenHub();
  vi.stubEnv('HF_TOKEN', 'made\nup');
  await expect(fetchWeights()).rejects.toThrow(/Bearer \[hidden\]/);
});

it('tells apart the reasons why a file cannot be had', async () => {
  const hub = await givenHub();
  const code = (repo, file) => fetchHubFile(repo, file, hostOf()).catch((error) => error.code);
  expect(await code('acme/tiny', 'other.bin')).toBe('HUB_NOT_SERVED');
  expect(await code('acme/tiny', '../w.bin')).toBe('HUB_BAD_NAME');
  expect(await code('tiny', 'w.bin')).toBe('HUB_BAD_NAME');
  hub.close();
  expect(await code('acme/tiny', 'w.bin')).toBe('HUB_UNREACHABLE');
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  expect(await code('acme/tiny', 'w.bin')).toBe('HUB_OFFLINE');
  await writeFile(join(hub.cache, 'file'), '');
  vi.stubEnv('INTERLOCK_CACHE', join(hub.cache, 'file'));
  expect(await code('acme/tiny', 'w.bin')).toBe('CACHE_UNWRITABLE');
});

it('names a full disk and its fix', async () => {
  await givenHub();
  const full = () => Promise.reject(Object.assign(new Error('write'), { code: 'ENOSPC' }));
  await expect(makeOnce(cachePath(process.env, 'x'), hostOf(), full)).rejects.toThrow(
    /full.*INTERLOCK_CACHE/,
  );
});
