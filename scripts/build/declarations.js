import { relative } from 'node:path';
import ts from 'typescript';

const explain = ({ file, messageText }) =>
  `${file?.fileName ?? 'tsconfig.build.json'}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;

/** A destructured parameter may name members that `stripInternal` has removed, so it gets a plain name. */
const nameParameters = (context) => (file) => {
  function visit(node, names = new Set()) {
    const inner = ts.isFunctionLike(node) ? new Set(node.parameters.map(({ name }) => name.text)) : names;
    const visited = ts.visitEachChild(node, (child) => visit(child, inner), context);
    if (!ts.isParameter(visited) || ts.isIdentifier(visited.name)) return visited;
    const { modifiers, dotDotDotToken: rest, questionToken, type } = visited;
    let name = (type?.typeName?.text ?? 'options').replace(/^./, (first) => first.toLowerCase());
    while (names.has(name)) name += '_';
    names.add(name);
    return ts.factory.updateParameterDeclaration(visited, modifiers, rest, name, questionToken, type);
  }
  return visit(file);
};

/** The .d.ts files, in memory. Checking the types is left to `npm run typecheck`. */
export function declarations() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile('tsconfig.build.json', undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic(problem) {
      throw new Error(explain(problem));
    },
  });
  const files = [];
  const collect = (path, code) => files.push({ fileName: relative('dist', path), code });
  const { diagnostics } = ts
    .createProgram(fileNames, options)
    .emit(undefined, collect, undefined, true, { afterDeclarations: [nameParameters] });
  if (diagnostics.length > 0) throw new Error(diagnostics.map(explain).join('\n'));
  return files;
}
