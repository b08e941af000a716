import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join, relative } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readFlags } from '../../src/server/command/flags.js';
import { HELP } from '../../src/server/command/help.js';
import { clientOf, COMMAND, startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { until } from '../support/until.js';

async function start(t, flags: string[] = [], options?) {
  const server = await startScoreboard(
    flags.includes('--data') ? flags : ['--data', temporaryFolder(), ...flags],
    options,
  );
  t.after(() => server.stop('SIGKILL'));
  return server;
}

describe('the tetris-scoreboard command', () => {
  it('explains each flag and makes no folder for --help', () => {
    const cwd = temporaryFolder();
    const help = execFileSync(process.execPath, [COMMAND, '--help'], { cwd, encoding: 'utf8' });
    const flags = `port host data database origin categories rate-limit max-body trust-proxy
      keep periods best-per-player name-filter retain-days allow-names open-replays proxy-hops from-env`;
    for (const flag of flags.split(/\s+/)) {
      assert.match(help, new RegExp(`--${flag} `));
    }
    assert.deepEqual(readdirSync(cwd), []);
  });

  it('has a handler beside it that imports without an effect', () => {
    const cwd = temporaryFolder();
    const script = `const { Response } = globalThis;
      const server = await import('${pathToFileURL(join(dirname(COMMAND), 'server.js'))}');
      console.log(Object.keys(server).join(), Response === globalThis.Response, process.listenerCount('SIGTERM'));`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd,
      encoding: 'utf8',
    });
    assert.equal(output.trim(), 'createScoreboard true 0');
    assert.deepEqual(readdirSync(cwd), []);
  });

  it('prints its real address, and obeys its flags and the token', async (t) => {
    const flags = [
      '--categories',
      'modern, arcade;rows=30',
      '--origin',
      'https://a.example',
      '--max-body',
      '2000',
    ];
    const server = await start(t, [...flags, '--rate-limit', '4'], {
      env: { TETRIS_ADMIN_TOKEN: 'a-long-enough-token' },
    });
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:[1-9]\d*\/scores$/);
    const answers = [
      await server.post(submission('a', { options: { rows: 30 } })),
      await server.post(submission('b')),
      await server.post({}, { origin: 'https://b.example' }),
      await server.post({ name: 'x'.repeat(2000) }),
      await server.call('/scores/a', {
        method: 'DELETE',
        headers: { authorization: 'Bearer a-long-enough-token' },
      }),
      await server.post({}),
      await server.post({}),
    ];
    assert.deepEqual(
      answers.map(({ status }) => status),
      [201, 422, 403, 413, 204, 422, 429],
    );
    assert.equal(answers[0].headers.get('x-content-type-options'), 'nosniff');
    await server.stop();
    assert.equal(server.log.length, 3 + answers.length);
  });

  it('runs a contest from its flags', async (t) => {
    const server = await start(
      t,
      '--keep 2 --periods day,month --best-per-player --name-filter --retain-days 9'.split(' '),
    );
    for (const [index, name] of ['Cy', 'Bo', 'Ada', 'ada', 'fuck'].entries())
      await server.post(submission(`game-${index}`, { name, pieces: 1 + index }));
    assert.deepEqual(await server.ids(), ['game-3', 'game-1']);
    assert.deepEqual(
      [(await server.call('?period=month')).status, (await server.call('?period=week')).status],
      [200, 422],
    );
  });

  it('says where it keeps the scores, and which variables it does not read', async (t) => {
    const data = temporaryFolder();
    const env = { PORT: '1', TETRIS_KEEP: '1', DATABASE_URL: 'postgres://ada:secret@127.0.0.1/scores' };
    const { log } = await start(t, ['--data', relative('.', data)], { env });
    assert.match(log[0], /^Set but unused, without --from-env: /);
    for (const name of Object.keys(env)) assert.ok(log[0].includes(name));
    assert.equal(log[1], `Keeping scores in the folder ${data}`);
    assert.doesNotMatch(log.join(), /secret/);
  });

  it('takes its flags from the environment, and listens on all addresses', async (t) => {
    const env = { TETRIS_KEEP: '1', TETRIS_PERIODS: 'day, week', TETRIS_DATA: temporaryFolder() };
    const server = await startScoreboard(['--from-env'], { env });
    t.after(() => server.stop());
    assert.match(server.url, /^http:\/\/0\.0\.0\.0:/);
    const client = clientOf(server.url.replace('0.0.0.0', '127.0.0.1'));
    for (const id of ['a', 'b']) await client.post(submission(id));
    assert.deepEqual(await client.ids('arcade', 'week'), ['a']);
  });

  it('reads a variable for every flag, lets a flag win, and names a variable that is wrong', () => {
    const read = (env, ...flags) => readFlags(['--from-env', ...flags], env);
    const flags = [...HELP.matchAll(/^ {2}--([\w-]+)( [A-Z]+)?/gm)].filter(([, flag]) => flag !== 'from-env');
    for (const [, flag, takesValue] of flags) {
      const variable =
        { port: 'PORT', database: 'DATABASE_URL', redis: 'REDIS_URL' }[flag] ??
        `TETRIS_${flag.toUpperCase().replaceAll('-', '_')}`;
      const needed = flag === 'redis' ? ['--rooms'] : [];
      const byVariable = read({ [variable]: takesValue ? '7' : 'true' }, ...needed);
      assert.deepEqual(byVariable, read({}, ...needed, `--${flag}`, ...(takesValue ? ['7'] : [])));
      assert.notDeepEqual(byVariable, read({}, ...needed), flag);
    }
    const env = { PORT: '80', DATABASE_URL: 'postgres://db/a', TETRIS_NAME_FILTER: 'OFF', TETRIS_KEEP: '' };
    const { port, options } = read(env, '--port', '81', '--data', 'here');
    assert.deepEqual(
      [port, options.data, options.database, options.nameFilter, options.keep],
      [81, 'here', undefined, false, undefined],
    );
    assert.throws(() => read({ TETRIS_KEEP: 'lots' }), /^Error: TETRIS_KEEP must be a whole number/);
    assert.throws(() => read({ TETRIS_TRUST_PROXY: '2' }), /TETRIS_TRUST_PROXY must be true or false/);
    assert.match(read({ TETRIS_ORIGINS: 'https://a.example' }).warnings.join(), /unused.*TETRIS_ORIGINS/);
  });

  const onLinux = { skip: process.platform !== 'linux' };

  it('is unhealthy while the disk takes no entry, and leaves no temporary file', onLinux, async (t) => {
    const data = temporaryFolder();
    const server = await start(t, ['--data', data]);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const health = async () => (await server.call('/health')).status;
    await server.post(submission('before'));
    const filesIn = () => readdirSync(data, { recursive: true }).filter((name) => !/^tables/.test(name));
    const files = filesIn();

    limitFiles(100);
    assert.equal(await health(), 503);
    assert.equal((await server.post(submission('a'))).status, 503);
    // Room for a small file, but not for this game.
    limitFiles(5000);
    const long = submission('long', { pieces: 40, extra: Array(200).fill('spawn') });
    assert.deepEqual([await health(), (await server.post(long)).status, await health()], [200, 503, 503]);
    assert.deepEqual(filesIn(), files);
    assert.deepEqual(await server.ids(), ['before']);

    limitFiles('unlimited');
    assert.deepEqual([await health(), (await server.post(long)).status], [200, 201]);
  });

  it('says so if its folder is read-only', onLinux, async (t) => {
    const folder = temporaryFolder();
    chmodSync(folder, 0o555);
    t.after(() => chmodSync(folder, 0o755));
    // Root may write anywhere, unless it gives that right up.
    const unprivileged = process.getuid!() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const launcher = [...unprivileged, process.execPath, COMMAND];
    for (const data of [folder, join(folder, 'new')])
      await assert.rejects(
        start(t, ['--data', data], { launcher }),
        /The folder .* is read-only for this user/,
      );
  });

  it('measures a body that comes in chunks', async (t) => {
    const server = await start(t, ['--max-body', '2000']);
    const statusOf = async (entry) => {
      const body = new Blob([JSON.stringify(entry)]).stream();
      return (await server.call('', { method: 'POST', body, duplex: 'half' })).status;
    };
    assert.equal(await statusOf(submission('a')), 201);
    assert.equal(await statusOf({ ...submission('b'), name: 'x'.repeat(2000) }), 413);
  });

  it('names what is wrong with its flags', async (t) => {
    const { port } = new URL((await start(t)).url);
    for (const [flags, cause] of [
      [['--prot', '1'], /--prot/],
      [['--port', 'eighty'], /--port must be a whole number/],
      [['--port', port], /another --port.*EADDRINUSE/],
      [['--keep', '100001'], /--keep must be a whole number from 1 to 100000/],
      [['--periods', 'week,year'], /day, week or month, not "year"/],
      [['--categories', 'tetris'], /"tetris" is not a category/],
      [['--database', 'postgres://127.0.0.1/scores'], /not both/],
    ] as const) {
      await assert.rejects(start(t, [...flags]), {
        message: new RegExp(`^Exited with 1: .*${cause.source}`),
      });
    }
  });

  it('runs where no package is installed, and says how to get pg', async (t) => {
    const folder = temporaryFolder();
    cpSync(dirname(COMMAND), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    const launcher = [process.execPath, join(folder, 'tetris-scoreboard.js')];
    assert.deepEqual(await (await start(t, [], { launcher })).ids(), []);
    await assert.rejects(
      startScoreboard(['--database', 'postgres://127.0.0.1/scores'], { launcher }),
      /npm install pg/,
    );
  });

  it('refuses the folder of a running server, and takes that of a killed one', async (t) => {
    const flags = ['--data', temporaryFolder()];
    const first = await start(t, flags);
    await first.post(submission('a'));
    await assert.rejects(start(t, flags), /Another running server holds/);
    await first.stop('SIGKILL');
    assert.deepEqual(await (await start(t, flags)).ids(), ['a']);
  });

  it('finishes a request under way on SIGTERM, then exits with 0', async (t) => {
    const data = temporaryFolder();
    const server = await start(t, ['--data', data]);
    const upload = request(server.url, { method: 'POST', headers: { expect: '100-continue' } });
    await once(upload, 'continue');
    const exited = server.stop();
    await until(() =>
      server.call('/health').then(
        () => false,
        () => true,
      ),
    );
    const [response] = await once(upload.end(JSON.stringify(submission('a'))), 'response');
    assert.equal(response.resume().statusCode, 201);
    assert.equal(await exited, 0);
    assert.match(readdirSync(join(data, 'entries')).join(), /^\w+\.json,policy$/);
    assert.doesNotMatch(readdirSync(data).join(), /lock|tmp/);
  });
});
