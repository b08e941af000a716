import { relative } from 'node:path';
import ts from 'typescript';

const explain = ({ file, messageText }) =>
  `${file?.fileName ?? 'tsconfig.build.json'}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;

/** The .d.ts files, in memory. Checking the types is left to `npm run typecheck`. */
export function declarations() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile('tsconfig.build.json', undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic(problem) {
      throw new Error(explain(problem));
    },
  });
  const files = [];
  const { diagnostics } = ts.createProgram(fileNames, options).emit(undefined, (path, code) => {
    files.push({ fileName: relative('dist', path), code });
  });
  if (diagnostics.length > 0) throw new Error(diagnostics.map(explain).join('\n'));
  return files;
}
