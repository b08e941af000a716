import { SourceMap } from 'node:module';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

export const gzipSize = (text) => gzipSync(text, { level: 9 }).length;

/** Cuts minified code into runs, each from one source file. */
function splitBySource({ code, map }) {
  const sources = new SourceMap(JSON.parse(map.toString()));
  const runs = [];
  code.split('\n').forEach((line, row) => {
    for (let column = 0; column <= line.length; column++) {
      const path = sources.findEntry(row, column).originalSource ?? 'bundler';
      const source = path.replace(/^.*node_modules\/|^(\.\.\/)+/, '');
      if (runs.at(-1)?.source !== source) runs.push({ source, text: '' });
      runs.at(-1).text += line[column] ?? '\n';
    }
  });
  return runs;
}

function printTable(title, runs, groupOf) {
  const textOf = (keep) => runs.map((run) => (keep(groupOf(run.source)) ? run.text : '')).join('');
  const whole = gzipSize(textOf(() => true));
  const rows = [...new Set(runs.map((run) => groupOf(run.source)))].map((name) => ({
    name,
    minified: textOf((group) => group === name).length,
    gzipped: whole - gzipSize(textOf((group) => group !== name)),
  }));
  console.log(`\n gzipped minified  ${title}`);
  for (const { name, minified, gzipped } of rows.sort((a, b) => b.gzipped - a.gzipped)) {
    console.log(`${String(gzipped).padStart(8)}${String(minified).padStart(9)}  ${name}`);
  }
}

const folderOrPackage = (path) =>
  path.startsWith('src/') ? dirname(path) : path.match(/^(@.+?\/)?[^/]+/)[0];

/** A module's gzipped size is what the script would lose without it. */
export async function printModuleSizes(mode) {
  const entry = (await bundle(mode, { sourcemap: 'hidden' })).find((chunk) => chunk.isEntry);
  const runs = splitBySource(entry);
  printTable('module', runs, (path) => path);
  printTable('folder or package', runs, folderOrPackage);
  console.log(`\n${entry.fileName}: ${entry.code.length} B minified, ${gzipSize(entry.code)} B gzipped`);
}
