// The analyzer describes the source. This keeps what is public, under the paths that are shipped.
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readdirSync, readFileSync } from 'node:fs';

export const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function analyzeSource() {
  const modules = readdirSync('src/elements', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `src/elements/${file.replaceAll('\\', '/')}`)
    .sort()
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return create({ modules, plugins: litPlugin() });
}

/** What has no comment is the platform's, such as `id` or `focus`, or the analyzer's guess from a constructor. */
const isPublic = ({ name, description, privacy = 'public', static: isStatic }) =>
  description && privacy === 'public' && !isStatic && !name.startsWith('#');

/** Base classes are not shipped by name, so what they give is the element's own. */
const own = ({ inheritedFrom: _, privacy: __, ...item }) => item;

function describe({ name, tagName, description, members = [], attributes = [], events = [], ...styling }) {
  const publicMembers = members.filter(isPublic).map(own);
  const linked = attributes
    .filter(isPublic)
    .map(own)
    .map((attribute) => ({ fieldName: camel(attribute.name), ...attribute }));
  // An attribute that only a JSDoc tag describes has a generated accessor.
  const accessors = linked
    .filter(({ fieldName }) => !publicMembers.some((member) => member.name === fieldName))
    .map(({ name, fieldName, ...rest }) => ({ kind: 'field', name: fieldName, ...rest, attribute: name }));
  return {
    kind: 'class',
    name,
    tagName,
    customElement: true,
    description,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: linked,
    members: [...accessors, ...publicMembers],
    events: events.map(own).map((event) => ({ ...event, type: { text: `TetrisEventMap['${event.name}']` } })),
    slots: styling.slots?.map(own),
    cssParts: styling.cssParts?.map(own),
    cssProperties: styling.cssProperties?.map(own),
    cssStates: styling.cssStates?.map(own),
  };
}

function moduleOf(element) {
  const path = `dist/lib/elements/${element.tagName}/register.js`;
  const declaration = { name: element.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [element],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}

export function analyzeElements() {
  const { schemaVersion, modules } = analyzeSource();
  const isGame = ({ tagName }) => Number(tagName === 'tetris-game');
  const elements = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName?.startsWith('tetris-'));
  elements.sort((a, b) => isGame(b) - isGame(a));
  return { schemaVersion, modules: elements.map(describe).map(moduleOf) };
}
